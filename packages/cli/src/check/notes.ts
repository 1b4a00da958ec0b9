import { dig, HEADER_MISMATCH, isModern } from 'mcp-headers/internal';
import { isChoice } from '../report/choices.js';
import type { Finding } from '../report/reporter.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import type { Assessment } from './assess.js';
import { CapturedRequest } from './captured-request.js';
import { describeProof } from './describe.js';
import { causeOfRefusal, serverMessage } from './refusal.js';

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
  tool: AnnotatedTool | undefined,
  { verdict, proofs, contradictions }: Assessment,
): Finding[] {
  if (contradictions.length > 0) {
    const hint =
      "unless a guard holds these headers to the body, a gateway that routes on them is misled; use legacy: 'verify'";
    return contradictions.map((proof) =>
      warning(
        'legacy-contradiction',
        `in a legacy request, ${describeProof(proof, request, tool).message}`,
        hint,
      ),
    );
  }
  if (verdict === 'mismatch' && wasAccepted(request)) {
    const duty =
      !isModern(request.headers, request.message) || proofs.every(({ problem }) => isChoice(problem.rule))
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
  const said = serverMessage(request, tool);
  const message = `the server answered ${HEADER_MISMATCH} to ${verdict === 'ok' ? 'a correct request' : 'this request'}${said ? `: ${said}` : ''}`;
  if (verdict !== 'mismatch')
    return [warning('server-refused', message, causeOfRefusal(request, tool, said ?? ''))];
  return said ? [{ rule: 'server-refused', severity: 'note', message }] : [];
}
