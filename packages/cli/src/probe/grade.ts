import { validateRequest } from 'mcp-headers';
import { asString, dig, HEADER_MISMATCH, UNSUPPORTED_VERSION } from 'mcp-headers/internal';
import { isChoice } from '../report/choices.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import type { ProbeCase } from './cases.js';
import type { ServerReply } from './send.js';

export interface Grade {
  readonly level: 'spec' | 'choice';
  readonly result: 'pass' | 'fail' | 'skipped';
  /** The rule that the request breaks, or `false-refusal` if it breaks none. */
  readonly rule: string;
  readonly message: string;
}

function errorCode({ answer }: ServerReply): unknown {
  return dig(answer, 'error', 'code');
}

/** Only the status and the code: a server's own words may repeat the arguments. */
function describeReply(reply: ServerReply): string {
  const code = errorCode(reply);
  if (typeof code === 'number') return `${reply.status} with ${code}`;
  return `${reply.status} ${reply.answer ? 'with a result' : 'without a JSON-RPC answer'}`;
}

/** A gateway that refuses headers need not answer in JSON-RPC. */
function isRefusedOverHeaders(reply: ServerReply): boolean {
  return (
    errorCode(reply) === HEADER_MISMATCH || (!reply.answer && (reply.status === 400 || reply.status === 431))
  );
}

export function grade(
  { request, isChoice: isOpen }: ProbeCase,
  tool: AnnotatedTool | undefined,
  reply: ServerReply | Error,
): Grade {
  const verdict = validateRequest(request.headers, request.body, tool);
  const problem = verdict.ok ? undefined : verdict.problems[0];
  const rule = problem?.rule ?? 'false-refusal';
  const graded = (result: Grade['result'], message = ''): Grade => ({
    level: isOpen || isChoice(rule) ? 'choice' : 'spec',
    result,
    rule,
    message,
  });

  if (reply instanceof Error) return graded('skipped', reply.message);
  if (reply.status === 429) return graded('skipped', 'the server kept answering 429');
  if (!problem) {
    if (isRefusedOverHeaders(reply))
      return graded('fail', `the headers are right, but the server answered ${describeReply(reply)}`);
    return reply.answer ? graded('pass') : graded('skipped', `the server answered ${describeReply(reply)}`);
  }
  // An HTTP parser may refuse these bytes or lines before any MCP code runs.
  const anyCodeWillDo = rule === 'header-invalid-characters' || (rule === 'header-repeated' && !reply.answer);
  if (reply.status === 400 && (anyCodeWillDo || errorCode(reply) === HEADER_MISMATCH)) return graded('pass');
  return graded(
    'fail',
    `expected 400 with ${HEADER_MISMATCH}, got ${describeReply(reply)}: ${problem.message}`,
  );
}

/** Why a correct request did not get through, if it did not. */
export function obstacle(reply: ServerReply): string | undefined {
  const { status } = reply;
  const got = `the server answered ${describeReply(reply)}`;
  if (status === 401 || status === 403) return `${got}; give credentials with --header 'Authorization: …'`;
  if (status >= 300 && status < 400)
    return `the server redirects (${status}), and no redirect is followed; give the final URL`;
  if (status === 429) return 'the server kept answering 429; try again later';
  if (errorCode(reply) === HEADER_MISMATCH) return `${got}; a proxy on the way may drop or change a header`;
  const isLegacy =
    errorCode(reply) === UNSUPPORTED_VERSION ||
    /version|session|initiali[sz]/i.test(asString(dig(reply.answer, 'error', 'message')) ?? '');
  if (isLegacy && (status === 400 || errorCode(reply) === UNSUPPORTED_VERSION))
    return `${got}; it seems to speak only legacy revisions, before 2026-07-28`;
  if (reply.answer) return undefined;
  return `${got}; ${status === 400 ? 'it may speak only legacy revisions, before 2026-07-28' : 'is this the URL of the MCP endpoint?'}`;
}
