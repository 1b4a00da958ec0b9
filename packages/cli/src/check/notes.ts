import { dig, HEADER_MISMATCH } from 'mcp-headers/internal';
import { isChoice } from '../report/choices.js';
import type { Finding } from '../report/reporter.js';
import type { Assessment } from './assess.js';
import { CapturedRequest } from './request.js';

function warning(rule: string, message: string, hint: string): Finding {
  return { rule, severity: 'warning', message, hint };
}

export function wasRefused(request: CapturedRequest): boolean {
  // Parsing every successful response would double the work.
  if (request.exchange.response?.status === 200) return false;
  return dig(request.answer, 'error', 'code') === HEADER_MISMATCH;
}

function wasAccepted(request: CapturedRequest): boolean {
  const { response } = request.exchange;
  return request.answer ? 'result' in request.answer : response?.status === 200 && !response.text?.();
}

/** What the response, or the request's era, adds to a verdict. */
export function notesOn(
  request: CapturedRequest,
  { verdict, faults, contradictions }: Assessment,
): Finding[] {
  if (contradictions.length > 0) {
    const hint =
      "no server checks this, so a gateway that routes on these headers is misled; refuse such requests with legacy: 'reject'";
    return contradictions.map(({ message }) =>
      warning('legacy-contradiction', `in a legacy request, ${message}`, hint),
    );
  }
  if (verdict === 'mismatch') {
    if (!wasAccepted(request)) return [];
    const duty = faults.every(({ problem }) => isChoice(problem.rule))
      ? 'is safer to refuse'
      : 'it must refuse';
    return [
      warning(
        'server-accepted',
        `the server accepted a request that ${duty}`,
        'test the server with mcp-headers probe',
      ),
    ];
  }
  if (!wasRefused(request)) return [];
  const hint =
    'a proxy after the point of capture may drop or change a header, or the server may have a newer schema';
  const what = verdict === 'ok' ? 'a correct request' : 'this request';
  return [warning('server-refused', `the server answered ${HEADER_MISMATCH} to ${what}`, hint)];
}
