import { MAX_RECORD_BYTES, type Reader, type Sink, TOO_LARGE } from '../exchange.js';

export interface LineHandler {
  /** Gets the line without its LF or CRLF. It may return a reader, which takes over from the start of that line. */
  line(bytes: Buffer, number: number): Reader | void;
  end?(): void;
}

/** Splits bytes into lines. Unlike node:readline it keeps bare CRs and invalid UTF-8, and has a limit. */
export function lineReader(sink: Sink, handler: LineHandler, number = 1): Reader {
  let parts: Buffer[] = [];
  let held = 0;
  let successor: Reader | void;

  function finish(last: Buffer, lineEnd = '\n'): void {
    if (held + last.length > MAX_RECORD_BYTES) {
      sink.unreadable(number, `the line is ${TOO_LARGE}`);
    } else {
      const bytes = held > 0 ? Buffer.concat([...parts, last]) : last;
      let end = bytes.length;
      while (bytes[end - 1] === 0x0d) end--;
      successor = handler.line(end < bytes.length ? bytes.subarray(0, end) : bytes, number);
      successor?.push(Buffer.concat([bytes, Buffer.from(lineEnd)]));
    }
    if (held > 0) parts = [];
    held = 0;
    number++;
  }

  return {
    push(chunk) {
      let start = 0;
      for (let end = chunk.indexOf(0x0a); end >= 0 && !successor; end = chunk.indexOf(0x0a, start)) {
        finish(chunk.subarray(start, end));
        start = end + 1;
      }
      if (successor) return successor.push(chunk.subarray(start));
      held += chunk.length - start;
      if (held <= MAX_RECORD_BYTES && start < chunk.length) parts.push(chunk.subarray(start));
    },
    end() {
      if (held > 0) finish(Buffer.alloc(0), '');
      successor?.end();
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

export function isFence(line: string): boolean {
  return /^\s{0,80}(?:```|~~~)/.test(line);
}
