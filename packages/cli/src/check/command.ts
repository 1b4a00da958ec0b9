import type { ValidateOptions } from 'mcp-headers';
import { EXIT, InputError } from '../io/errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { isUrl } from '../io/live-target.js';
import { Source } from '../io/source.js';
import { plural } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Format } from '../report/reporter.js';
import type { SourceOptions } from '../tools/gather.js';
import { mirroredHeaders, readNamedTools } from '../tools/named-tools.js';
import { assess } from './assess.js';
import { CapturedRequest } from './captured-request.js';
import { CorsWatch } from './cors-watch.js';
import { describe, toSubject } from './describe.js';
import { parseKeyMap } from './key-map.js';
import { notesOn } from './notes.js';
import { readSources } from './read-sources.js';
import { RetryWatch } from './retry-watch.js';
import { Schemas } from './schemas.js';

export interface CheckOptions extends SourceOptions {
  readonly tools?: string[];
  readonly map?: string[];
  readonly legacy: ValidateOptions['legacy'];
  readonly format: Format;
}

export async function check(inputs: string[], options: CheckOptions): Promise<void> {
  if (inputs.includes('-') && options.tools?.includes('-'))
    throw new Error('standard input can hold the capture or the tools, not both');
  if (inputs.some(isUrl))
    throw new Error('check reads captures from files; to test a live server, use mcp-headers probe URL');
  const keyMap = parseKeyMap(options.map);
  const tools = await readNamedTools(options.tools ?? [], options);
  const schemas = new Schemas(tools);
  const sources = (await expandPaths(inputs)).map(({ path }) => new Source(path));
  const report = new Report(options.format, { command: 'check', listKey: 'requests', grouped: true });
  const counts = { requests: 0, ok: 0, mismatch: 0, unknown: 0 };
  const retries = new RetryWatch((result) => {
    counts.requests++;
    counts[result.verdict]++;
    report.add(toSubject(result));
  });
  const cors = new CorsWatch(mirroredHeaders(tools.values()), (request, result) =>
    retries.add(request, result),
  );

  function judge(request: CapturedRequest, file: string, hasResponses: boolean): void {
    if (request.exchange.isPreflight) return cors.addPreflight(request, file);
    const tool = schemas.find(request);
    const assessment = assess(request, tool, options.legacy);
    const result = describe(file, request, tool, assessment, notesOn(request, tool, assessment));
    cors.add(request, result);
    // A log has no preflight to wait for.
    if (!hasResponses) cors.release();
  }

  // At the first call of a tool that is not listed yet, the reading turns to learning only, and a second
  // one takes up the judging. Holding the calls back instead would take memory without bound.
  let isLearning = false;
  let judged = 0;
  const whyNone = await readSources(sources, keyMap, {
    request(request, file, mayBeListedLater) {
      schemas.learn(request);
      isLearning ||= mayBeListedLater && request.toolName !== undefined && !schemas.find(request);
      if (isLearning) return;
      judged++;
      judge(request, file, mayBeListedLater);
    },
    error: (error) => report.inputError(error),
  });
  if (isLearning) {
    schemas.rewind();
    await readSources(sources, keyMap, {
      request(request, file) {
        schemas.learn(request);
        if (judged-- <= 0) judge(request, file, true);
      },
      error() {},
    });
  }
  cors.release();
  retries.end();

  if (counts.requests === 0 && !report.hasInputErrors)
    report.inputError(new InputError({ file: sources.map(({ name }) => name).join(', ') }, whyNone));
  const headline = `${plural(counts.requests, 'request')}: ${counts.ok} ok, ${counts.mismatch} mismatch, ${counts.unknown} unknown`;
  const undecided = counts.unknown > 0 ? EXIT.undecided : EXIT.ok;
  await report.end({ counts, headline }, counts.mismatch > 0 ? EXIT.faulty : undecided);
}
