/** Throws on bytes that are not UTF-8, and keeps a byte order mark. */
export const strictUtf8 = /* @__PURE__ */ new TextDecoder('utf-8', { fatal: true, ignoreBOM: true });
