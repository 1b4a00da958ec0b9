import { planFor, writeHeaders } from './lib/client-plan.js';
import { parseBody } from './parse-body.js';
import type { Tool } from './types.js';

/**
 * The headers that a client must send with this message. `Mcp-Param-*` needs the tool that it calls.
 *
 * @throws TypeError if the body is not JSON or holds a value that no header can mirror.
 * @example
 * fetch(url, { method: 'POST', body, headers: { ...buildHeaders(body, tool), 'Content-Type': 'application/json' } });
 */
export function buildHeaders(body: unknown, tool?: Tool | null): Record<string, string> {
  const { ok, message } = parseBody(body);
  if (!ok) throw new TypeError('The body is not JSON in UTF-8');
  return writeHeaders(planFor(message, tool), message);
}
