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

export interface FramerListener extends Pick<Sink, 'unreadable'> {
  message(message: HttpMessage): void;
  /** Gets the text between messages, perhaps in several pieces. */
  between?(text: string, line: number): void;
}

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
  /** The line up to which the text is framed. */
  line: number;
  private nextAttempt = 0;
  private readonly listener: FramerListener;

  constructor(listener: FramerListener, line = 1) {
    this.listener = listener;
    this.line = line;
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
    const pass = (to: number) => {
      if (to > at) this.listener.between?.(text.slice(at, to), this.line);
      advance(to);
    };
    for (;;) {
      const start = findStartLine(text, at);
      if (!start || start.end > edge) {
        pass(ended ? edge : Math.max(at, backToLineStart(text, Math.min(start?.start ?? edge, edge))));
        break;
      }
      pass(start.start);
      const head = readHead(text, start);
      const body = readBody(text, head, ended);
      const isPending = body === NEEDS_MORE || body.end > edge;
      if ((body === NEEDS_MORE ? text.length : body.end) - at > MAX_RECORD_BYTES + MAX_START_LINE) {
        if (start.method === 'POST') this.listener.unreadable(this.line, `the request is ${TOO_LARGE}`);
        advance(body === NEEDS_MORE ? head.bodyStart : body.end);
        continue;
      }
      if (isPending) break;
      this.listener.message({ line: this.line, start, head, body });
      advance(body.end);
      if (body.skipped)
        this.listener.between?.(body.skipped, this.line - countLines(body.skipped, 0, Infinity));
    }
    this.text = text.slice(at);
    // Waiting for half as much again keeps the repeated attempts on a long message linear.
    this.nextAttempt = Math.max(this.text.length * 1.5, MAX_START_LINE * 2);
  }
}
