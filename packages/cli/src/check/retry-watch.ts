import { CapturedRequest } from './captured-request.js';
import type { CheckResult } from './describe.js';
import { wasRefused } from './notes.js';

/** How many requests after a refusal its retry may come. */
const WINDOW = 50;

interface Held {
  readonly result: CheckResult;
  /** Set while the request is a refused call that may yet be retried. */
  refusal: { readonly endpoint: string; listed: boolean } | undefined;
}

/** Holds results back just long enough to notice a refused call, a listing, and the call again. */
export class RetryWatch {
  private readonly held: Held[] = [];
  private readonly emit: (result: CheckResult) => void;

  constructor(emit: (result: CheckResult) => void) {
    this.emit = emit;
  }

  add(request: CapturedRequest, result: CheckResult): void {
    const { endpoint } = request.exchange;
    const lacksOnlyParams = result.problems.every(
      ({ rule, header }) => rule === 'header-missing' && header?.startsWith('Mcp-Param-'),
    );
    const mayBeRetried = result.toolName !== undefined && lacksOnlyParams && wasRefused(request);
    if (this.held.length === 0 && !mayBeRetried) return this.emit(result);

    for (const earlier of this.held) {
      if (earlier.refusal?.endpoint !== endpoint) continue;
      if (result.method === 'tools/list') earlier.refusal.listed = true;
      if (
        !earlier.refusal.listed ||
        mayBeRetried ||
        result.verdict !== 'ok' ||
        result.toolName !== earlier.result.toolName
      )
        continue;
      earlier.refusal = undefined;
      const message = `this is the usual call, list, retry: the client then listed the tools and called correctly at line ${result.line}`;
      // It explains a refusal better than any other note.
      earlier.result.notes.splice(0, Infinity, {
        rule: 'retried',
        severity: 'note',
        message,
        hint: 'list the tools before the first call to spare the round trip',
      });
    }
    this.held.push({ result, refusal: mayBeRetried ? { endpoint, listed: false } : undefined });
    while (this.held[0] && (!this.held[0].refusal || this.held.length > WINDOW))
      this.emit((this.held.shift() as Held).result);
  }

  end(): void {
    for (const { result } of this.held.splice(0)) this.emit(result);
  }
}
