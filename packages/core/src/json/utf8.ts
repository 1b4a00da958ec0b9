/** Throws on bytes that are not UTF-8, and keeps a byte order mark. */
export const strictUtf8 = /* @__PURE__ */ new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });

/** The text's UTF-8, one character for each byte, as `btoa` takes it and as runtimes give header values. */
export function toByteString(text: string): string {
  return unescape(encodeURIComponent(text));
}
