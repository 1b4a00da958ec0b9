import { encodeHeaderValue } from '../codec/encode-header-value.js';
import { readLine } from '../codec/read-value.js';
import { valueAt } from '../json/objects.js';
import { parseBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { isMirrored, type Mirror } from '../schema/mirrors.js';
import { planMessage } from '../schema/plans.js';
import type { HeaderValue, Tool } from '../types.js';

/**
 * The value of one header, if the message has something for it to mirror.
 *
 * @throws TypeError
 */
export function writeHeader(mirror: Mirror, message: unknown): string | undefined {
  const value = valueAt(message, mirror.path);
  if (!isMirrored(mirror, value)) return undefined;
  if (mirror.encodable) return encodeHeaderValue(value as HeaderValue);
  if (readLine(value as string, false) === value) return value as string;
  throw new TypeError(`${mirror.header} has no Base64 form, so it cannot mirror ${quote(value)}`);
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
  const headers: Record<string, string> = {};
  for (const mirror of planMessage(message, tool).mirrors) {
    const value = writeHeader(mirror, message);
    if (value !== undefined) headers[mirror.header] = value;
  }
  return headers;
}
