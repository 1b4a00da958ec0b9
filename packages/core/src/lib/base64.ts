import { strictUtf8 } from './utf8.js';

const ALPHABET = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';
const PAD = 0x3d;

export const SENTINEL_PREFIX = '=?base64?';
export const SENTINEL_SUFFIX = '?=';

/** Also true where prefix and suffix overlap, as in `=?base64?=`. */
export function hasSentinel(text: string): boolean {
  return text.charCodeAt(0) === PAD && text.startsWith(SENTINEL_PREFIX) && text.endsWith(SENTINEL_SUFFIX);
}

const encoder = /* @__PURE__ */ new TextEncoder();
const scratch = /* @__PURE__ */ new Uint8Array(1 << 15);

/** Bytes that are valid until the next call. Allocating costs more than decoding a usual value. */
function borrowBytes(length: number): Uint8Array {
  return length > scratch.length ? new Uint8Array(length) : scratch;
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
 * missing padding, white space and stray bits, and is slower on short values. The result is valid until the next call.
 */
export function decodeBase64(text: string, start: number, end: number): Uint8Array | undefined {
  const padding = Math.max(end - text.indexOf('=', start), 0);
  if ((end - start) % 4 !== 0 || padding > (text.charCodeAt(end - 1) === PAD ? 2 : 0)) return undefined;
  const bytes = borrowBytes(end);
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

/** Base64 of the text's UTF-8. Making the string of bytes that `btoa` needs would take longer than this. */
export function encodeBase64(text: string): string {
  // A UTF-16 unit takes at most 3 bytes, and those take 4 characters, which are written behind them.
  const bytes = borrowBytes(text.length * 7);
  const { written } = encoder.encodeInto(text, bytes);
  let end = written;
  for (let at = 0; at < written; at += 3) {
    const left = written - at;
    const group =
      ((bytes[at] as number) << 16) |
      (left > 1 ? (bytes[at + 1] as number) << 8 : 0) |
      (left > 2 ? (bytes[at + 2] as number) : 0);
    bytes[end++] = ALPHABET.charCodeAt(group >> 18);
    bytes[end++] = ALPHABET.charCodeAt((group >> 12) & 63);
    bytes[end++] = left > 1 ? ALPHABET.charCodeAt((group >> 6) & 63) : PAD;
    bytes[end++] = left > 2 ? ALPHABET.charCodeAt(group & 63) : PAD;
  }
  return strictUtf8.decode(bytes.subarray(written, end));
}
