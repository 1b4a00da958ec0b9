import { EXIT, type InputError } from '../errors.js';
import { flush, warn } from '../io/output.js';
import { githubReporter } from './github.js';
import { jsonReporter } from './json.js';
import { junitReporter } from './junit.js';
import type { Format, Reporter, ReportStyle, Subject, Summary } from './reporter.js';
import { sarifReporter } from './sarif.js';
import { textReporter } from './text.js';

const REPORTERS: Record<Format, (style: ReportStyle) => Reporter> = {
  text: textReporter,
  json: jsonReporter,
  sarif: sarifReporter,
  github: githubReporter,
  junit: junitReporter,
};

const MAX_FAULTS_SHOWN = 100;

/** A command's report in any format, with the faults of its input and the exit code. */
export class Report {
  private readonly reporter: Reporter;
  private readonly faults: InputError[] = [];
  private faultCount = 0;

  constructor(format: Format, style: ReportStyle) {
    this.reporter = REPORTERS[format](style);
  }

  get hasFaults(): boolean {
    return this.faultCount > 0;
  }

  add(subject: Subject): void {
    this.reporter.add(subject);
  }

  fault(error: InputError): void {
    if (++this.faultCount > MAX_FAULTS_SHOWN) return;
    this.faults.push(error);
    warn(error.describe());
  }

  /** Input that could not be read outweighs `exitCode`: the run is not complete. */
  async end(summary: Summary, exitCode: number): Promise<void> {
    const hidden = this.faultCount - this.faults.length;
    if (hidden > 0) warn(`${hidden} more parts of the input could not be read`);
    process.exitCode = this.hasFaults ? EXIT.unusable : exitCode;
    const headline = this.hasFaults
      ? `${summary.headline} (incomplete: see the input errors)`
      : summary.headline;
    await this.reporter.end({ ...summary, headline }, this.faults);
    await flush();
  }
}
