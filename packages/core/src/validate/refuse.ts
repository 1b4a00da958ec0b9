import { isObject } from '../json/objects.js';
import { MAX_ID_LENGTH, MAX_PROBLEMS_SENT } from '../limits.js';
import type { Problem, Refusal } from '../types.js';

/** The `id` member of an error response. MCP's schema has no null id: an unknown one is left out. */
export function idMember(message: unknown): { id?: string | number } {
  const id = isObject(message) ? message.id : undefined;
  return Number.isFinite(id) || (typeof id === 'string' && id.length <= MAX_ID_LENGTH)
    ? { id: id as string | number }
    : {};
}

export function refuse(
  message: unknown,
  code: number,
  problems: readonly Problem[],
  data: unknown = { problems: problems.slice(0, MAX_PROBLEMS_SENT) },
): Refusal {
  const error = { code, message: (problems[0] as Problem).message, data };
  return { ok: false, status: 400, response: { jsonrpc: '2.0', ...idMember(message), error }, problems };
}

export function refuseFor(
  message: unknown,
  code: number,
  rule: Problem['rule'],
  text: string,
  data?: unknown,
): Refusal {
  return refuse(message, code, [{ rule, message: text }], data);
}
