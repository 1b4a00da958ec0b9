import { MAX_RECORD_BYTES, type Reader, type Sink, TOO_LARGE } from '../exchange.js';

export interface LineHandler {
  /** Gets the line without its LF or CRLF. */
  line(bytes: Buffer, number: number): void;
  end?(): void;
}

/** Splits bytes into lines. Unlike node:readline it keeps bare CRs and invalid UTF-8, and has a limit. */
export function lineReader(sink: Sink, handler: LineHandler, number = 1): Reader {
  let parts: Buffer[] = [];
  let held = 0;

  function finish(last: Buffer): void {
    if (held + last.length > MAX_RECORD_BYTES) {
      sink.unreadable(number, `the line is ${TOO_LARGE}`);
    } else {
      const bytes = held > 0 ? Buffer.concat([...parts, last]) : last;
      let end = bytes.length;
      while (bytes[end - 1] === 0x0d) end--;
      handler.line(end < bytes.length ? bytes.subarray(0, end) : bytes, number);
    }
    if (held > 0) parts = [];
    held = 0;
    number++;
  }

  return {
    push(chunk) {
      let start = 0;
      for (let end = chunk.indexOf(0x0a); end >= 0; end = chunk.indexOf(0x0a, start)) {
        finish(chunk.subarray(start, end));
        start = end + 1;
      }
      held += chunk.length - start;
      if (held <= MAX_RECORD_BYTES && start < chunk.length) parts.push(chunk.subarray(start));
    },
    end() {
      if (held > 0) finish(Buffer.alloc(0));
      handler.end?.();
    },
  };
}

export function countLines(text: string, start: number, end: number): number {
  // Searching a slice keeps a text without line ends from being read to its end on each call.
  const part = text.slice(start, end);
  let count = 0;
  for (let at = part.indexOf('\n'); at >= 0; at = part.indexOf('\n', at + 1)) count++;
  return count;
}
