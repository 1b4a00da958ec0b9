import { isUtf8 } from 'node:buffer';
import { addHeaderLine, isMirroredName } from '../exchange.js';
import { isBoundary, type StartLine } from './start-line.js';

export interface Head {
  readonly headers: string[];
  readonly bodyStart: number;
  /** False if the text ends before the header lines do. */
  readonly complete: boolean;
  readonly hasLatin1: boolean;
}

// Some pastes have a blank line after every line. No JSON or SSE body starts like a header.
const MORE_HEADERS = /\s{0,80}(?!data:|event:|id:|retry:)[a-z][\w.-]{0,200}: /iy;
const ENDS_HEAD = /^(?:[{[]|###|```)/;
/** "Body:", "**Request payload**" and the like, before the JSON or on a line above it. */
export const BODY_LABEL =
  /^[#*_ -]{0,8}(?:(?:the|request|post|json|json-?rpc) ){0,3}(?:body|payload|json)\b[^\n{[]{0,40}(?=[\n{[]|$)/i;
const COMMENT = /^(?:#|\/\/)/;
const INTERIM_RESPONSE = /HTTP\/\d(?:\.\d)? 100[^\n]{0,80}\n(?:[^\r\n]{1,200}\r?\n){0,20}\r?\n/y;

/** Shows raw UTF-8 as its author typed it. Either way the value is outside ASCII, and is refused. */
export function readable(latin1: string): string {
  if (!/[\x80-\xff]/.test(latin1)) return latin1;
  const bytes = Buffer.from(latin1, 'latin1');
  return isUtf8(bytes) ? bytes.toString() : latin1;
}

function isLabel(line: string): boolean {
  // `Body-Hash: 1` is a header.
  return BODY_LABEL.test(line) && !/^\w+-[\w-]+:/.test(line);
}

function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

export function readHead(text: string, { end: from, method }: StartLine): Head {
  const headers: string[] = [];
  let at = from;
  let margin = 0;
  let hasLatin1 = false;
  for (let newline = text.indexOf('\n', at); at < text.length; newline = text.indexOf('\n', at)) {
    let end = newline < 0 ? text.length : newline;
    while (end > at && text[end - 1] === '\r') end--;
    const line = text.slice(at, end);
    const content = line.trimStart();
    // Typed by hand, the blank line before the body or the next request may be missing.
    if (ENDS_HEAD.test(content) || isLabel(content) || (content !== '' && isBoundary(text, at)))
      return { headers, bodyStart: at, complete: true, hasLatin1 };
    if (newline < 0) break;
    at = newline + 1;
    if (content === '') {
      if (matchesAt(MORE_HEADERS, text, at)) continue;
      // In a two-way capture, `100 Continue` arrives between a request's head and its body.
      const isInterrupted = method !== undefined && matchesAt(INTERIM_RESPONSE, text, at);
      return {
        headers,
        bodyStart: isInterrupted ? INTERIM_RESPONSE.lastIndex : at,
        complete: true,
        hasLatin1,
      };
    }
    if (COMMENT.test(content)) continue;
    const indent = line.length - content.length;
    if (headers.length === 0) margin = indent;
    // A line that is indented further than the first, or that has no name, continues the value above it.
    const isWrapped =
      isMirroredName(headers.at(-2) ?? '') && !/^(?:mcp|\.\.\.|…|:?[^\s:]+ ?:(?!\/\/))/i.test(content);
    const shown = readable(content);
    hasLatin1 ||= shown === content && /[\x80-\xff]/.test(content);
    if (indent > margin || isWrapped) headers[headers.length - 1] += '\n';
    else addHeaderLine(headers, shown);
  }
  return { headers, bodyStart: text.length, complete: false, hasLatin1 };
}
