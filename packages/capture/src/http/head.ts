import { isUtf8 } from 'node:buffer';
import { addHeaderLine } from '../exchange.js';
import { isBoundary, type StartLine } from './start-line.js';

export interface Head {
  readonly headers: string[];
  readonly bodyStart: number;
  /** False if the text ends before the header lines do. */
  readonly complete: boolean;
}

// Some pastes have a blank line after every line. No JSON or SSE body starts like a header.
const MORE_HEADERS = /\s{0,80}(?!data:|event:|id:|retry:)[a-z][\w.-]{0,200}: /iy;
const ENDS_HEAD = /^(?:[{[]|###|```)/;
const COMMENT = /^(?:#|\/\/)/;
const INTERIM_RESPONSE = /HTTP\/\d(?:\.\d)? 100[^\n]{0,80}\n(?:[^\r\n]{1,200}\r?\n){0,20}\r?\n/y;

/** Shows raw UTF-8 as its author typed it. Either way the value is outside ASCII, and is refused. */
export function readable(latin1: string): string {
  if (!/[\x80-\xff]/.test(latin1)) return latin1;
  const bytes = Buffer.from(latin1, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : latin1;
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

export function readHead(text: string, { end: from, method }: StartLine): Head {
  const headers: string[] = [];
  let at = from;
  let margin = 0;
  for (let newline = text.indexOf('\n', at); at < text.length; newline = text.indexOf('\n', at)) {
    let end = newline < 0 ? text.length : newline;
    while (end > at && text[end - 1] === '\r') end--;
    const line = text.slice(at, end);
    const content = line.trimStart();
    // Typed by hand, the blank line before the body or the next request may be missing.
    if (ENDS_HEAD.test(content) || (content !== '' && isBoundary(text, at)))
      return { headers, bodyStart: at, complete: true };
    if (newline < 0) break;
    at = newline + 1;
    if (content === '') {
      if (matchesAt(MORE_HEADERS, text, at)) continue;
      // In a two-way capture, `100 Continue` arrives between a request's head and its body.
      const isInterrupted = method !== undefined && matchesAt(INTERIM_RESPONSE, text, at);
      return { headers, bodyStart: isInterrupted ? INTERIM_RESPONSE.lastIndex : at, complete: true };
    }
    if (COMMENT.test(content)) continue;
    const indent = line.length - content.length;
    if (headers.length === 0) margin = indent;
    // A line that is indented further than the first continues the value above it, line break and all.
    if (indent > margin) headers[headers.length - 1] += '\n';
    else addHeaderLine(headers, readable(content));
  }
  return { headers, bodyStart: text.length, complete: false };
}
