import { tryParse } from '../json/objects.js';

const LINE_END = /\r\n|\r|\n/;
const EVENT_END = /(?:\r\n|\r(?!\n)|\n){2}/g;
const DATA_FIELD = /^\uFEFF?data(?:: ?|$)/;

export function isEventStream({ headers }: Response): boolean {
  return /^text\/event-stream/i.test(headers.get('content-type') ?? '');
}

/** The JSON-RPC message in the text of a server-sent event, if it has one. */
export function messageIn(event: string): unknown {
  const data = event.split(LINE_END).filter((line) => DATA_FIELD.test(line));
  return tryParse(data.map((line) => line.replace(DATA_FIELD, '')).join('\n'));
}

export function withMessage(event: string, message: unknown): string {
  const otherFields = event.split(LINE_END).filter((line) => line !== '' && !DATA_FIELD.test(line));
  return [...otherFields, `data: ${JSON.stringify(message)}`, '', ''].join('\n');
}

/** Cuts text into server-sent events, each as it was written and as soon as it is complete. */
export class EventSplitter {
  private unfinished = '';
  /** An event's end may straddle chunks, so the last characters are searched again. */
  private tail = '';

  push(chunk: string): string[] {
    const text = this.tail + chunk;
    const events: string[] = [];
    let start = 0;
    for (const match of text.matchAll(EVENT_END)) {
      const end = match.index + match[0].length;
      events.push(this.unfinished + text.slice(start, end));
      this.unfinished = '';
      start = end;
    }
    const tailStart = Math.max(start, text.length - 3);
    this.unfinished += text.slice(start, tailStart);
    this.tail = text.slice(tailStart);
    return events;
  }

  /** What follows the last complete event. */
  rest(): string {
    return this.unfinished + this.tail;
  }
}
