import { parseBody, validateRequest } from 'mcp-headers';
import {
  asString,
  dig,
  HEADER_MISMATCH,
  INVALID_PARAMS,
  isModern,
  UNSUPPORTED_VERSION,
} from 'mcp-headers/internal';
import { isChoice } from '../report/choices.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import type { ServerReply } from './send.js';
import type { ProbeCase } from './variants.js';

export interface Grade {
  readonly level: 'spec' | 'choice';
  readonly result: 'pass' | 'fail' | 'skipped';
  /** The rule that the request breaks, or `false-refusal` if it breaks none. */
  readonly rule: string;
  readonly message: string;
}

function errorCode({ answer }: Pick<ServerReply, 'answer'>): unknown {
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

/** Sessions and strict servers turn a legacy request or another method away before they look at its headers. */
function isTurnedAway({ status, answer }: ServerReply): boolean {
  // -32602 is what a server says of a name that it has looked up.
  return status >= 400 && status < 500 && errorCode({ answer }) !== INVALID_PARAMS;
}

export function grade(
  { request, isChoice: isOpen }: ProbeCase,
  tool: AnnotatedTool | undefined,
  reply: ServerReply | Error,
): Grade {
  const body = parseBody(request.body);
  const verdict = validateRequest(request.headers, body, tool);
  const problem = verdict.ok ? undefined : verdict.problems[0];
  const isLegacy = !isModern(request.headers.flat(), body.message);
  const rule = problem?.rule ?? 'false-refusal';
  const graded = (result: Grade['result'], message = ''): Grade => ({
    level: isOpen || isLegacy || (isChoice(rule) && rule !== 'tool-unknown') ? 'choice' : 'spec',
    result,
    rule,
    message,
  });

  if (reply instanceof Error) return graded('skipped', reply.message);
  if (reply.status === 429) return graded('skipped', 'the server kept answering 429');
  // Headers that are right about a tool that does not exist are still right.
  if (verdict.ok || !problem || rule === 'tool-unknown') {
    if (isRefusedOverHeaders(reply))
      return {
        ...graded('fail', `the headers are right, but the server answered ${describeReply(reply)}`),
        rule: 'false-refusal',
      };
    return reply.answer ? graded('pass') : graded('skipped', `the server answered ${describeReply(reply)}`);
  }
  const { code } = verdict.response.error;
  // An HTTP parser or a framework may refuse these before any MCP code runs.
  const anyCodeWillDo =
    ['header-invalid-characters', 'body-unparsable', 'body-invalid'].includes(rule) ||
    (rule === 'header-repeated' && !reply.answer);
  if (reply.status === 400 && (anyCodeWillDo || errorCode(reply) === code)) return graded('pass');
  if ((isLegacy || request.method) && isTurnedAway(reply)) {
    const needsSession =
      isLegacy && /session|initiali[sz]/i.test(asString(dig(reply.answer, 'error', 'message')) ?? '');
    return needsSession
      ? graded('skipped', 'the server takes legacy requests only in a session')
      : graded('pass');
  }
  return graded('fail', `expected 400 with ${code}, got ${describeReply(reply)}: ${problem.message}`);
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
