import { toByteString } from '../json/utf8.js';

export const SENTINEL_PREFIX = '=?base64?';
export const SENTINEL_SUFFIX = '?=';

/** Also true where prefix and suffix overlap, as in `=?base64?=`. */
export function hasSentinel(text: string): boolean {
  return text[0] === '=' && text.startsWith(SENTINEL_PREFIX) && text.endsWith(SENTINEL_SUFFIX);
}

/** Only the canonical form (RFC 4648, sections 3.5 and 4): `atob` alone takes missing padding, blanks and stray bits. */
export function decodeBase64(payload: string): Uint8Array | undefined {
  try {
    const binary = atob(payload);
    const bytes = new Uint8Array(binary.length);
    for (let at = 0; at < bytes.length; at++) bytes[at] = binary.charCodeAt(at);
    return btoa(binary) === payload ? bytes : undefined;
  } catch {
    return undefined;
  }
}

/** Base64 of the text's UTF-8. */
export function encodeBase64(text: string): string {
  return btoa(toByteString(text));
}
