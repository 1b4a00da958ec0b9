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

/** The text that one header line stands for. */
export function readLine(raw: string, encodable: boolean): string | Malformed {
  if (FORBIDDEN.test(raw))
    return malformed('header-invalid-characters', 'has characters outside printable ASCII');
  // No white space but spaces and tabs is left to trim.
  const text = raw.trim();
  const end = text.length - SENTINEL_SUFFIX.length;
  if (!encodable || end < SENTINEL_PREFIX.length || !hasSentinel(text)) return text;
  const bytes = decodeBase64(text.slice(SENTINEL_PREFIX.length, end));
  if (!bytes) return malformed('header-invalid-base64', 'is not canonical, padded Base64');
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
