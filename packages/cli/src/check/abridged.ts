import { type Gap, headerValue } from './exchange.js';

const ABRIDGED: Gap = {
  message: 'the body was shortened or redacted after it was sent',
  hint: 'log or paste the whole body, or capture with curl --trace FILE',
};

/** `[Redacted]`, `[object Object]`, `<body>`, `***` or `-` in place of the whole body. */
const STAND_IN = /^\s*(?:\[[a-z][\w ]*\]|<[^<>]*>|\*+|-|redacted)\s*$/i;
const CUT_MARK = /(?:\.\.\.|…|truncated)[^"{}]*$/i;
const ELLIPSIS_FOR_MEMBERS = /(?:\.\.\.|…)"?\s*[,"}\]]/;

/** For a body that is not JSON: whether a logger or an author left out a part. */
export function abridgement(body: string | Buffer, headers: readonly string[]): Gap | undefined {
  const missing = Number(headerValue(headers, 'content-length')) - Buffer.byteLength(body);
  if (missing === 0) return undefined;
  const text = body.toString();
  const isMarked = STAND_IN.test(text) || CUT_MARK.test(text.slice(-60)) || ELLIPSIS_FOR_MEMBERS.test(text);
  return missing > 0 || isMarked ? ABRIDGED : undefined;
}
