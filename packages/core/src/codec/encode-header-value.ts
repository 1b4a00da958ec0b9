import { quote } from '../json/quote.js';
import type { HeaderValue } from '../types.js';
import { encodeBase64, hasSentinel, SENTINEL_PREFIX, SENTINEL_SUFFIX } from './base64.js';
import { isMirrorable } from './compare.js';

/** Printable ASCII, with no space at either end. */
const PLAIN = /^[!-~](?:[ -~]*[!-~])?$/;

/** Whether a header with this very text stands for it. */
export function isVerbatim(text: string): boolean {
  return PLAIN.test(text) && !hasSentinel(text);
}

/**
 * Writes a value for `Mcp-Name` or `Mcp-Param-*`, in Base64 where HTTP would not carry it unchanged.
 *
 * @throws TypeError for an unsafe integer, a lone surrogate, or anything but a string, number or boolean.
 * @example
 * encodeHeaderValue('Zürich'); // '=?base64?WsO8cmljaA==?='
 */
export function encodeHeaderValue(value: HeaderValue): string {
  if (typeof value !== 'string') {
    if (isMirrorable(value)) return String(value);
    throw new TypeError(`A header cannot mirror ${quote(value)}: use a string, a boolean or a safe integer`);
  }
  if (isVerbatim(value)) return value;
  if (!value.isWellFormed())
    throw new TypeError(`A header cannot mirror ${quote(value)}: it has a lone surrogate`);
  return SENTINEL_PREFIX + encodeBase64(value) + SENTINEL_SUFFIX;
}
