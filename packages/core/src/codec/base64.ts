import { toByteString } from '../json/utf8.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const PAD = 0x3d;

export const SENTINEL_PREFIX = '=?base64?';
export const SENTINEL_SUFFIX = '?=';

/** Also true where prefix and suffix overlap, as in `=?base64?=`. */
export function hasSentinel(text: string): boolean {
  return text.charCodeAt(0) === PAD && text.startsWith(SENTINEL_PREFIX) && text.endsWith(SENTINEL_SUFFIX);
}

/** Padding counts as zero, and any other character outside the alphabet as -1. */
const SEXTETS = /* @__PURE__ */ Int8Array.from({ length: 128 }, (_, code) =>
  code === PAD ? 0 : ALPHABET.indexOf(String.fromCharCode(code)),
);

function sextet(text: string, index: number): number {
  return SEXTETS[text.charCodeAt(index)] ?? -1;
}

/**
 * Decodes the canonical Base64 (RFC 4648, sections 3.5 and 4) between prefix and suffix. `atob` would accept
 * missing padding, white space and stray bits, and is slower on short values.
 */
export function decodeBase64(text: string, start: number, end: number): Uint8Array | undefined {
  const padding = Math.max(end - text.indexOf('=', start), 0);
  if ((end - start) % 4 !== 0 || padding > (text.charCodeAt(end - 1) === PAD ? 2 : 0)) return undefined;
  const bytes = new Uint8Array(((end - start) / 4) * 3);
  let length = 0;
  for (let at = start; at < end; at += 4) {
    const group =
      (sextet(text, at) << 18) |
      (sextet(text, at + 1) << 12) |
      (sextet(text, at + 2) << 6) |
      sextet(text, at + 3);
    if (group < 0) return undefined;
    bytes[length++] = group >> 16;
    bytes[length++] = group >> 8;
    bytes[length++] = group;
  }
  const hasStrayBits = padding > 0 && bytes[length - padding] !== 0;
  return hasStrayBits ? undefined : bytes.subarray(0, length - padding);
}

/** Base64 of the text's UTF-8. */
export function encodeBase64(text: string): string {
  return btoa(toByteString(text));
}
