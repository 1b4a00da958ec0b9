import type { Problem, Refusal } from '../types.js';
import { isObject } from './json.js';

export const PARSE_ERROR = -32700;
export const INVALID_REQUEST = -32600;
export const INVALID_PARAMS = -32602;
export const INTERNAL_ERROR = -32603;
export const HEADER_MISMATCH = -32020;
export const UNSUPPORTED_VERSION = -32022;

// These two keep an error response small whatever the request holds.
const MAX_ID_LENGTH = 1024;
const MAX_PROBLEMS_SENT = 20;

function echoableId(message: unknown): string | number | null {
  const id = isObject(message) ? message.id : null;
  return typeof id === 'number' || (typeof id === 'string' && id.length <= MAX_ID_LENGTH) ? id : null;
}

export function refuse(
  message: unknown,
  code: number,
  problems: readonly Problem[],
  data: unknown = { problems: problems.slice(0, MAX_PROBLEMS_SENT) },
): Refusal {
  const error = { code, message: (problems[0] as Problem).message, data };
  return { ok: false, status: 400, response: { jsonrpc: '2.0', id: echoableId(message), error }, problems };
}
