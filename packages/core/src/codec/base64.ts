import { toByteString } from '../json/utf8.js';

export const SENTINEL_PREFIX = '=?base64?';
export const SENTINEL_SUFFIX = '?=';

/** Also true where prefix and suffix overlap, as in `=?base64?=`. */
export function hasSentinel(text: string): boolean {
  return text[0] === '=' && text.startsWith(SENTINEL_PREFIX) && text.endsWith(SENTINEL_SUFFIX);
}

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const SEXTETS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  ALPHABET.indexOf(String.fromCharCode(code)),
);

/** Only the canonical form (RFC 4648, sections 3.5 and 4). `atob` takes missing padding, blanks and stray bits. */
export function decodeBase64(payload: string): Uint8Array | undefined {
  if (payload.length % 4 !== 0) return undefined;
  const end = payload.length - (payload.endsWith('==') ? 2 : Number(payload.endsWith('=')));
  const bytes = new Uint8Array((end * 3) >> 2);
  let bits = 0;
  let bitCount = 0;
  for (let at = 0, length = 0; at < end; at++) {
    const sextet = SEXTETS[payload.charCodeAt(at)] ?? -1;
    if (sextet < 0) return undefined;
    bits = (bits << 6) | sextet;
    bitCount += 6;
    if (bitCount >= 8) bytes[length++] = bits >> (bitCount -= 8);
  }
  const strayBits = bits & ((1 << bitCount) - 1);
  return strayBits === 0 ? bytes : undefined;
}

/** Base64 of the text's UTF-8. */
export function encodeBase64(text: string): string {
  return btoa(toByteString(text));
}
