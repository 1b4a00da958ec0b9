import { encodeHeaderValue } from '../codec/encode-header-value.js';
import { readLine } from '../codec/read-value.js';
import { valueAt } from '../json/objects.js';
import { parseBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { isMirrored, type Plan } from '../schema/mirrors.js';
import { planMessage } from '../schema/plans.js';
import type { HeaderValue, Tool } from '../types.js';

export function writeHeaders({ mirrors }: Plan, message: unknown): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const mirror of mirrors) {
    const { header, encodable } = mirror;
    const value = valueAt(message, mirror.path);
    if (!isMirrored(mirror, value)) continue;
    if (!encodable && readLine(value as string, false) !== value) {
      throw new TypeError(`${header} has no Base64 form, so it cannot mirror ${quote(value)}`);
    }
    headers[header] = encodable ? encodeHeaderValue(value as HeaderValue) : (value as string);
  }
  return headers;
}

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
  return writeHeaders(planMessage(message, tool), message);
}
