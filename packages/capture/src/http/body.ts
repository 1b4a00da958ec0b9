import { headerValue, tryParse } from 'mcp-headers/internal';
import { MAX_RECORD_BYTES } from '../exchange.js';
import { endOfJson } from '../stream/json-nesting.js';
import { BODY_LABEL, type Head } from './head.js';
import { findStartLine, isBoundary, isCutOffStartLine } from './start-line.js';

export interface Body {
  /** One character for each byte. Undefined if the capture has none. */
  readonly content: string | undefined;
  readonly end: number;
  /** Whether it was read by its stated length or chunks, as a message from the wire is. */
  readonly framed: boolean;
  readonly cutOff: boolean;
  /** Text after the body that belongs to no message. */
  readonly skipped?: string;
}

/** The text so far is not enough to tell. */
export const NEEDS_MORE = Symbol('needs more');

type Attempt = Body | typeof NEEDS_MORE | undefined;

const CHUNK_SIZE = /(?:\r?\n)?([\da-f]{1,8})(?:[; ][^\n]{0,200})?\r?\n/iy;
const TRAILERS = /(?:[\w-]{1,200}:[^\n]{0,8192}\n){0,100}/y;
const STARTS_AS_JSON = /^\s*[{[]/;
const MORE_JSON = /^[ \t]*(?:[,{}\]"]|\[\s*\{).*/;
const STRING_OR_COMMENT = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|(?:\/\/|#|<-|\xe2\x86\x90).*|\/\*[^]{0,500}?\*\//g;

function readChunks(text: string, at: number): Attempt {
  let content = '';
  for (;;) {
    CHUNK_SIZE.lastIndex = at;
    const digits = CHUNK_SIZE.exec(text)?.[1];
    if (digits === undefined) return at + 12 > text.length ? NEEDS_MORE : undefined;
    const size = Number.parseInt(digits, 16);
    if (size === 0) {
      TRAILERS.lastIndex = CHUNK_SIZE.lastIndex;
      TRAILERS.test(text);
      return { content, end: TRAILERS.lastIndex, framed: true, cutOff: false };
    }
    if (content.length + size > MAX_RECORD_BYTES) return undefined;
    at = CHUNK_SIZE.lastIndex + size;
    if (at >= text.length) return NEEDS_MORE;
    if (text[at] !== '\r' && text[at] !== '\n') return undefined;
    content += text.slice(CHUNK_SIZE.lastIndex, at);
  }
}

function readLength(text: string, at: number, length: number): Attempt {
  if (!(length >= 0 && length <= MAX_RECORD_BYTES)) return undefined;
  const end = at + length;
  if (end > text.length) return NEEDS_MORE;
  if (!isBoundary(text, end) && !isCutOffStartLine(text, end)) return undefined;
  const content = text.slice(at, end);
  // A wrong length can end at a later message by chance, but JSON never holds a start line.
  if (STARTS_AS_JSON.test(content) && content.includes('\n') && findStartLine(content, 0)) return undefined;
  return { content, end, framed: true, cutOff: false };
}

/** Takes off the labels and fences that a writer put between the headers and the JSON. */
function afterLabels(text: string): string {
  let rest = text;
  for (let labels = 0; labels < 4; labels++)
    rest = rest
      .trimStart()
      .replace(/^```\w*/, '')
      .replace(BODY_LABEL, '');
  return STARTS_AS_JSON.test(rest) ? rest : text;
}

/** The JSON at the start of a text with blanks for its comments, if that makes it valid. */
function withoutComments(text: string): string | undefined {
  const blanked = text.replace(STRING_OR_COMMENT, (found) =>
    found.startsWith('"') ? found : ' '.repeat(found.length),
  );
  const json = blanked === text ? '' : blanked.slice(0, Math.max(endOfJson(blanked), 0));
  return json && tryParse(json) !== undefined ? json : undefined;
}

/** For a message that was typed, pasted or saved with other line ends: all up to the next one. */
function readLoosely(text: string, at: number, end: number, isChunked: boolean, length: number): Body {
  const unframed = { end, framed: false, cutOff: false };
  let content = afterLabels(text.slice(at, end)).replace(/^[ \t]*(?:#|\/\/).*/gm, '');
  if (isChunked) content = content.replace(/(?:^|\r?\n)[\da-f]{1,8} *\r?(?:\n|$)/gi, '');
  if (/^\s*(?:event|data|id|retry|):/.test(content)) return { ...unframed, content };
  if (!STARTS_AS_JSON.test(content)) {
    // Prose, a fence or the name of a file: nothing shows that it was sent.
    const cutOff = content.trim() === '' && end === text.length && (isChunked || length > 0);
    return { ...unframed, content: length === 0 ? '' : undefined, cutOff, skipped: content };
  }
  const commented = withoutComments(content);
  if (commented) content = commented + content.slice(commented.length);
  // A line feed in a string is a wrapped line or a lost quote, and either is no sign of a cut.
  const unwrapped = endOfJson(content.replaceAll('\n', ' '));
  const close = unwrapped < 0 ? endOfJson(content) : unwrapped;
  if (close < 0) return { ...unframed, content, cutOff: end === text.length || length > content.length };
  // What follows the JSON is prose or a shell's prompt, unless it goes on like JSON on the same line.
  const bodyEnd = close + (MORE_JSON.exec(content.slice(close))?.[0].length ?? 0);
  return { ...unframed, content: content.slice(0, bodyEnd), skipped: content.slice(bodyEnd) };
}

/** Reads by the stated framing where the capture bears it out. `ended` says that no more text will come. */
export function readBody(
  text: string,
  { headers, bodyStart }: Head,
  ended: boolean,
): Body | typeof NEEDS_MORE {
  const isChunked = /chunked/i.test(headerValue(headers, 'transfer-encoding') ?? '');
  const length = Number.parseInt(headerValue(headers, 'content-length') ?? '', 10);
  const exact = isChunked ? readChunks(text, bodyStart) : readLength(text, bodyStart, length);
  if (exact && (exact !== NEEDS_MORE || !ended)) return exact;
  const next = findStartLine(text, bodyStart);
  if (!next && !ended) return NEEDS_MORE;
  return readLoosely(text, bodyStart, next?.start ?? text.length, isChunked, length);
}
