import { isObject } from '../json/objects.js';
import { MAX_ID_LENGTH, MAX_PROBLEMS_SENT } from '../limits.js';
import type { Problem, Refusal } from '../types.js';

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
