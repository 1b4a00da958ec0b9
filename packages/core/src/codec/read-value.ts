import { strictUtf8 } from '../json/utf8.js';
import type { DecodeRule } from '../types.js';
import { decodeBase64, hasSentinel, SENTINEL_PREFIX, SENTINEL_SUFFIX } from './base64.js';

export interface Malformed<Rule = DecodeRule> {
  readonly ok: false;
  readonly rule: Rule;
  readonly message: string;
}

// RFC 9110, section 5.5, less the obsolete bytes above 0x7E:
//   field-value = *( %x21-7E / SP / HTAB )
const FORBIDDEN = /[^\t -~]/;

function malformed<Rule>(rule: Rule, message: string): Malformed<Rule> {
  return { ok: false, rule, message };
}

function isBlank(code: number): boolean {
  return code === 0x20 || code === 0x09;
}

/** `String#trim` takes off more than HTTP allows, and an end-anchored pattern is quadratic. */
export function trimBlanks(raw: string): string {
  let start = 0;
  let end = raw.length;
  while (start < end && isBlank(raw.charCodeAt(start))) start++;
  while (start < end && isBlank(raw.charCodeAt(end - 1))) end--;
  return end - start === raw.length ? raw : raw.slice(start, end);
}

/** The text that one header line stands for. */
export function readLine(raw: string, encodable: boolean): string | Malformed {
  const text = trimBlanks(raw);
  const end = text.length - SENTINEL_SUFFIX.length;
  const isEncoded = encodable && end >= SENTINEL_PREFIX.length && hasSentinel(text);
  const bytes = isEncoded && decodeBase64(text.slice(SENTINEL_PREFIX.length, end));
  if (!bytes) {
    if (FORBIDDEN.test(text))
      return malformed('header-invalid-characters', 'has characters outside printable ASCII');
    return isEncoded ? malformed('header-invalid-base64', 'is not canonical, padded Base64') : text;
  }
  try {
    return strictUtf8.decode(bytes);
  } catch {
    return malformed('header-invalid-utf8', 'is Base64 of bytes that are not UTF-8');
  }
}

/** The text that a header stands for. An array holds the lines of a header that was sent more than once. */
export function readField(
  field: string | readonly string[],
  encodable: boolean,
): string | Malformed<DecodeRule | 'header-repeated'> {
  if (typeof field === 'string') return readLine(field, encodable);
  return malformed('header-repeated', `is sent ${field.length} times`);
}
