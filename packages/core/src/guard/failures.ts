import { messageIn, withMessage } from '../catalog/event-stream.js';
import { isObject, tryParse } from '../json/objects.js';
import type { GuardRule, Refusal, Reply } from '../types.js';
import { INTERNAL_ERROR, INVALID_REQUEST } from '../validate/error-codes.js';
import { idMember, refuseFor } from '../validate/refuse.js';

const FAILURES: Record<GuardRule, readonly [status: number, code: number, message: string]> = {
  'body-too-large': [413, INVALID_REQUEST, 'The body is larger than LIMIT bytes'],
  'body-encoded': [415, INVALID_REQUEST, 'Send the body in UTF-8, without a Content-Encoding'],
  'headers-too-many': [431, INVALID_REQUEST, 'The request has more header lines than the server keeps'],
  'body-incomplete': [400, INVALID_REQUEST, 'The upload of the body broke off'],
  'body-unavailable': [500, INTERNAL_ERROR, 'The body was consumed before its headers could be checked'],
  'listing-refused': [400, INVALID_REQUEST, 'The server refused to list its tools for this caller'],
  'tool-lookup-failed': [500, INTERNAL_ERROR, 'The tool could not be looked up'],
};

/** The refusal of a request that could not be validated. */
export function failure(rule: GuardRule, message: unknown, maxBodyBytes: number): Refusal {
  const [status, code, text] = FAILURES[rule];
  return { ...refuseFor(message, code, rule, text.replace('LIMIT', String(maxBodyBytes))), status };
}

export function replyOf({ status, response }: Pick<Refusal, 'status' | 'response'>): Reply {
  return { status, headers: [['Content-Type', 'application/json']], body: JSON.stringify(response) };
}

/** What the server said to a listing, as its answer to the call. */
export function asReplyTo(call: unknown, reply: Reply): Reply {
  const inEvent = messageIn(reply.body);
  const answer = inEvent ?? tryParse(reply.body);
  if (!isObject(answer) || answer.jsonrpc === undefined) return reply;
  const own = { ...answer, id: undefined, ...idMember(call) };
  return { ...reply, body: inEvent ? withMessage(reply.body, own) : JSON.stringify(own) };
}
