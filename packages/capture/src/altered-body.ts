import { headerValue, tryParse } from 'mcp-headers/internal';
import type { Gap } from './exchange.js';
import { withoutColours } from './stream/colours.js';

const hint = 'log or paste the body as it was sent, or capture with curl --trace FILE';
const ABRIDGED: Gap = { message: 'the body was shortened or redacted after it was sent', hint };

/** `[Redacted]`, `[object Object]`, `<body>`, `***` or `-` in place of the whole body. */
const STAND_IN = /^\s*(?:\[[a-z][\w ]*\]|<[^<>]*>|\*+|-|redacted)\s*$/i;
const CUT_MARK = /(?:\.\.\.|…|truncated)[^"{}]*$/i;
const ELLIPSIS_FOR_MEMBERS = /(?:\.\.\.|…)"?\s*[,"}\]]/;

/** What pasting does to JSON. The mended text only names the cause: its values are not to be trusted. */
const MENDS: [mend: (text: string) => string, cause: string][] = [
  [(text) => text.replace(/[\r\n]/g, ''), 'line breaks, as if its lines were wrapped'],
  [(text) => text.replace(/[\u00a0\u200b\u202f]/g, ' '), 'no-break or zero-width spaces'],
  [(text) => text.replace(/[\u201c\u201d]/g, '"').replaceAll('\u00a0', ' '), 'curly quotes'],
  [withoutColours, 'colour codes'],
  [(text) => text.replaceAll('&quot;', '"'), 'HTML entities'],
];

/** For a body that is not JSON: whether a logger, an author or pasting may have made it so. */
export function alteration(body: string | Buffer, headers: readonly string[]): Gap | undefined {
  const missing = Number(headerValue(headers, 'content-length')) - Buffer.byteLength(body);
  if (missing === 0) return undefined;
  const text = body.toString();
  // Bytes that are not UTF-8 are the sender's fault.
  if (tryParse(text) !== undefined) return undefined;
  if (missing > 0 || STAND_IN.test(text) || CUT_MARK.test(text.slice(-60)) || ELLIPSIS_FOR_MEMBERS.test(text))
    return ABRIDGED;
  const cause = MENDS.find(([mend]) => tryParse(mend(text)) !== undefined)?.[1];
  return cause === undefined ? undefined : { message: `the body would be JSON but for its ${cause}`, hint };
}
