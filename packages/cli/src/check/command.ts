import { readCapture } from '@mcp-headers/capture';
import type { ValidateOptions } from 'mcp-headers';
import { EXIT, InputError, toInputError } from '../io/errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { flush } from '../io/output.js';
import { Progress } from '../io/progress.js';
import { Source } from '../io/source.js';
import { plural, shellQuote } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Format } from '../report/reporter.js';
import { readNamedTools } from '../tools/named-tools.js';
import { assess } from './assess.js';
import { describe, toSubject } from './describe.js';
import { notesOn } from './notes.js';
import { CapturedRequest } from './request.js';
import { RetryWatch } from './retry-watch.js';
import { Schemas } from './schemas.js';

export interface CheckOptions {
  readonly tools?: string[];
  readonly legacy: ValidateOptions['legacy'];
  readonly format: Format;
}

/** `mayBeListedLater` says whether a `tools/list` response can still come. */
type OnRequest = (request: CapturedRequest, file: string, mayBeListedLater: boolean) => void;

async function readAll(
  sources: Source[],
  onRequest: OnRequest,
  onError: (error: InputError) => void,
): Promise<void> {
  const progress = new Progress();
  for (const source of sources) {
    let read = 0;
    let mayBeListedLater = true;
    const report = (error: InputError) => {
      progress.clear();
      onError(error);
    };
    await readCapture(
      source.read(() => mayBeListedLater),
      {
        format: ({ hasResponses }) => (mayBeListedLater = hasResponses || sources.length > 1),
        exchange(exchange) {
          const request = new CapturedRequest(exchange);
          if (request.isMcp) onRequest(request, source.name, mayBeListedLater);
        },
        unreadable: (line, message) => report(new InputError({ file: source.name, line }, message)),
        pause(bytes) {
          read += bytes;
          progress.update(() => `${source.name}: ${Math.floor(read / 2 ** 20)} MiB read`);
          return flush();
        },
      },
      source.name.startsWith('<') ? undefined : shellQuote(source.name),
    ).catch((error) => report(toInputError(error, source.name)));
  }
  progress.clear();
}

export async function check(inputs: string[], options: CheckOptions): Promise<void> {
  if (inputs.includes('-') && options.tools?.includes('-'))
    throw new Error('standard input can hold the capture or the tools, not both');
  const schemas = new Schemas(await readNamedTools(options.tools ?? []));
  const sources = (await expandPaths(inputs)).map(({ path }) => new Source(path));
  const report = new Report(options.format, { command: 'check', listKey: 'requests', grouped: true });
  const counts = { requests: 0, ok: 0, mismatch: 0, unknown: 0 };
  const results = new RetryWatch((result) => report.add(toSubject(result)));

  function judge(request: CapturedRequest, file: string): void {
    const tool = schemas.find(request);
    const assessment = assess(request, tool, options.legacy);
    counts.requests++;
    counts[assessment.verdict]++;
    results.add(request, describe(file, request, tool, assessment, notesOn(request, assessment)));
  }

  // At the first call of a tool that is not listed yet, the reading turns to learning only, and a second
  // one takes up the judging. Holding the calls back instead would take memory without bound.
  let isLearning = false;
  await readAll(
    sources,
    (request, file, mayBeListedLater) => {
      schemas.learn(request);
      isLearning ||= mayBeListedLater && request.toolName !== undefined && !schemas.find(request);
      if (!isLearning) judge(request, file);
    },
    (error) => report.inputError(error),
  );
  if (isLearning) {
    let judged = counts.requests;
    schemas.rewind();
    await readAll(
      sources,
      (request, file) => {
        schemas.learn(request);
        if (judged-- <= 0) judge(request, file);
      },
      () => {},
    );
  }
  results.end();

  if (counts.requests === 0 && !report.hasInputErrors) {
    report.inputError(
      new InputError({ file: sources.map(({ name }) => name).join(', ') }, 'no MCP requests found'),
    );
  }
  const headline = `${plural(counts.requests, 'request')}: ${counts.ok} ok, ${counts.mismatch} mismatch, ${counts.unknown} unknown`;
  const undecided = counts.unknown > 0 ? EXIT.undecided : EXIT.ok;
  await report.end({ counts, headline }, counts.mismatch > 0 ? EXIT.faulty : undecided);
}
