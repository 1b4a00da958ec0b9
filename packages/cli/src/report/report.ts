import { EXIT, InputError } from '../io/errors.js';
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

const MAX_INPUT_ERRORS_SHOWN = 100;

/** A command's report in any format, with the errors of its input and the exit code. */
export class Report {
  private readonly reporter: Reporter;
  /** These formats have no place for closing lines. */
  private readonly isForMachines: boolean;
  private readonly errors: InputError[] = [];
  private inputErrorCount = 0;

  constructor(format: Format, style: ReportStyle) {
    this.isForMachines = format === 'sarif' || format === 'junit';
    this.reporter = REPORTERS[format](style);
  }

  get hasInputErrors(): boolean {
    return this.inputErrorCount > 0;
  }

  add(subject: Subject): void {
    this.reporter.add(subject);
  }

  inputError(error: InputError): void {
    if (++this.inputErrorCount > MAX_INPUT_ERRORS_SHOWN) return;
    this.errors.push(error);
    warn(error.describe());
  }

  /** Input that could not be read outweighs `exitCode`: the run is not complete. */
  async end(summary: Summary, exitCode: number): Promise<void> {
    const hidden = this.inputErrorCount - this.errors.length;
    if (hidden > 0) warn(`${hidden} more parts of the input could not be read`);
    process.exitCode = this.hasInputErrors ? EXIT.unusable : exitCode;
    const headline = this.hasInputErrors
      ? `${summary.headline} (incomplete: see the input errors)`
      : summary.headline;
    if (this.isForMachines) for (const line of summary.closing ?? []) warn(line);
    await this.reporter.end({ ...summary, headline }, this.errors);
    await flush();
  }
}
