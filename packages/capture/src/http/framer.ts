import { MAX_RECORD_BYTES, type Sink, TOO_LARGE } from '../exchange.js';
import { countLines } from '../stream/lines.js';
import { type Body, NEEDS_MORE, readBody } from './body.js';
import { type Head, readHead } from './head.js';
import { findStartLine, MAX_START_LINE, type StartLine } from './start-line.js';

export interface HttpMessage {
  readonly line: number;
  readonly start: StartLine;
  readonly head: Head;
  readonly body: Body;
}

const STRAY_REQUEST =
  /^[ \t]*mcp-(?:method|protocol-version) ?:|^[ \t]*\{\s{0,40}"jsonrpc"[^{]{0,200}"method"/im;

/** What begins a line, such as a comment sign, must stay with the rest of it. */
function backToLineStart(text: string, at: number): number {
  const lineStart = text.lastIndexOf('\n', at - 1) + 1;
  return at - lineStart < MAX_START_LINE ? lineStart : at;
}

/**
 * Splits text, one character for each byte, into HTTP/1.1 requests and responses. An HTTP parser will not do:
 * it reads one direction, needs true lengths, and mends or drops the header lines that we must report.
 */
export class HttpFramer {
  private text = '';
  private line = 1;
  private nextAttempt = 0;
  /** Whether the text since the last message has been reported. It may come in several pieces. */
  private isGapReported = false;
  private readonly onMessage: (message: HttpMessage) => void;
  private readonly onUnreadable: Sink['unreadable'];

  constructor(onMessage: (message: HttpMessage) => void, onUnreadable: Sink['unreadable']) {
    this.onMessage = onMessage;
    this.onUnreadable = onUnreadable;
  }

  push(text: string): void {
    this.text += text;
    if (this.text.length >= this.nextAttempt) this.drain(false);
  }

  end(): void {
    this.drain(true);
  }

  private drain(ended: boolean): void {
    const { text } = this;
    // Until the end, nothing is decided this close to the edge, where a line may be half there.
    const edge = ended ? text.length : text.length - MAX_START_LINE;
    let at = 0;
    const advance = (to: number) => {
      this.line += countLines(text, at, to);
      at = to;
    };
    for (;;) {
      const start = findStartLine(text, at);
      this.noteStray(text.slice(at, start?.start), ended && !start);
      if (!start || start.end > edge) {
        advance(Math.max(at, backToLineStart(text, Math.min(start?.start ?? edge, edge))));
        break;
      }
      advance(start.start);
      const head = readHead(text, start);
      const body = readBody(text, head, ended);
      const isPending = body === NEEDS_MORE || body.end > edge;
      if ((body === NEEDS_MORE ? text.length : body.end) - at > MAX_RECORD_BYTES + MAX_START_LINE) {
        if (start.method === 'POST') this.onUnreadable(this.line, `the request is ${TOO_LARGE}`);
        advance(body === NEEDS_MORE ? head.bodyStart : body.end);
        continue;
      }
      if (isPending) break;
      this.onMessage({ line: this.line, start, head, body });
      this.isGapReported = false;
      if (body.skipped) this.noteStray(body.skipped, ended && body.end === text.length);
      advance(body.end);
    }
    this.text = text.slice(at);
    // Waiting for half as much again keeps the repeated attempts on a long message linear.
    this.nextAttempt = Math.max(this.text.length * 1.5, MAX_START_LINE * 2);
  }

  /** Skipped text is a title or a comment, unless it shows that a request went unread. */
  private noteStray(skipped: string, isLast: boolean): void {
    if (skipped.length < 4 || this.isGapReported) return;
    const stray = skipped.search(STRAY_REQUEST);
    if (stray >= 0) {
      this.isGapReported = true;
      const line = this.line + countLines(skipped, 0, stray);
      this.onUnreadable(
        line,
        'part of an MCP request has no request line above it, such as "POST /mcp HTTP/1.1"',
      );
    } else if (isLast && /(?:^|\n)POST(?: [^\n]*)?$/.test(skipped.slice(-MAX_START_LINE))) {
      this.onUnreadable(this.line, 'the capture is cut off inside a request line');
    }
  }
}
