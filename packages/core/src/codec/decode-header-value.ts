import { quote } from '../json/quote.js';
import { type Malformed, readLine } from './read-value.js';

export type Decoded = { readonly ok: true; readonly value: string } | Malformed;

/**
 * Reads an `Mcp-Name` or `Mcp-Param-*` value, decoding the Base64 form.
 *
 * @example
 * decodeHeaderValue('=?base64?WsO8cmljaA==?='); // { ok: true, value: 'Zürich' }
 */
export function decodeHeaderValue(raw: string): Decoded {
  const value = readLine(raw, true);
  if (typeof value === 'string') return { ok: true, value };
  return { ...value, message: `${quote(raw)} ${value.message}` };
}
