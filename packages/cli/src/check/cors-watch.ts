import { isMirroredName } from '@mcp-headers/capture';
import { corsGap, namesIn } from '../report/cors.js';
import type { Finding } from '../report/reporter.js';
import { CapturedRequest } from './captured-request.js';
import type { CheckResult, Described } from './describe.js';

/** How many exchanges may lie between a POST and its preflight. Chromium lists the POST first. */
const WINDOW = 10;

interface Held {
  readonly request: CapturedRequest;
  readonly result: CheckResult;
}

/** What a preflight's answer keeps a browser from sending, if a mirrored header is among it. */
function noteOn(
  { headers, exchange: { response } }: CapturedRequest,
  toolHeaders: readonly string[],
): Finding | undefined {
  if (!response?.status || !response.headers) return undefined;
  const { missing, hasWildcard, mended } = corsGap(
    response.headers,
    namesIn(headers, 'access-control-request-headers'),
    toolHeaders,
  );
  if (!missing.some(isMirroredName)) return undefined;
  const wildcard = hasWildcard ? ' ("*" stands for no prefix, and for nothing with credentials)' : '';
  return {
    rule: 'cors-blocked',
    severity: 'warning',
    message: `the CORS preflight, answered with ${response.status}, did not allow ${missing.join(', ')}${wildcard}, so the browser never sent the POST`,
    hint: `answer it with ${response.status >= 300 ? 'status 204 and ' : ''}${mended}`,
  };
}

/** Holds results back just long enough to give the note of a blocking preflight to the POST that it blocked. */
export class CorsWatch {
  private readonly held: Held[] = [];
  private preflights = 0;
  private readonly toolHeaders: readonly string[];
  private readonly emit: (request: CapturedRequest, result: CheckResult) => void;

  constructor(toolHeaders: readonly string[], emit: CorsWatch['emit']) {
    this.toolHeaders = toolHeaders;
    this.emit = emit;
  }

  addPreflight(request: CapturedRequest, file: string): void {
    const note = noteOn(request, this.toolHeaders);
    if (!note) return;
    this.preflights++;
    const gap: Described = {
      rule: 'body-not-captured',
      severity: 'note',
      message: 'the capture has the preflight, and no POST to judge',
    };
    const { line } = request.exchange;
    this.add(request, {
      file,
      line,
      id: null,
      method: 'OPTIONS',
      toolName: undefined,
      verdict: 'unknown',
      problems: [gap],
      notes: [note],
    });
  }

  add(request: CapturedRequest, result: CheckResult): void {
    const { isPreflight, endpoint, response } = request.exchange;
    if (this.held.length === 0 && !isPreflight && response?.status) return this.emit(request, result);
    const at =
      !isPreflight && this.preflights === 0
        ? -1
        : this.held.findLastIndex(
            ({ request: { exchange }, result: { notes } }) =>
              exchange.endpoint === endpoint &&
              (isPreflight
                ? !exchange.isPreflight && !exchange.response?.status && notes.length === 0
                : exchange.isPreflight),
          );
    const partner = this.held[at];
    if (partner && isPreflight) return void partner.result.notes.push(...result.notes);
    if (partner) this.held.splice(at, 1);
    // A POST that was answered did leave.
    if (partner && !response?.status) result.notes.push(...partner.result.notes);
    this.held.push({ request, result });
    if (this.held.length > WINDOW) this.release(1);
  }

  release(count = this.held.length): void {
    for (let left = count; left > 0; left--) {
      const { request, result } = this.held.shift() as Held;
      this.emit(request, result);
    }
  }
}
