import { tryParse } from 'mcp-headers/internal';
import { MAX_RECORD_BYTES, type Reader, type Sink, TOO_LARGE } from '../exchange.js';
import { JsonNesting } from './json-nesting.js';
import { countLines } from './lines.js';

/**
 * Parses, one at a time, the objects and arrays that lie `depth` levels inside a JSON stream. A streaming
 * parser would stop for good at the first broken or oversized one.
 */
export function jsonObjectReader(
  sink: Sink,
  depth: number,
  line: number,
  onValue: (value: unknown, line: number, text: string) => void,
): Reader {
  const nesting = new JsonNesting();
  let open: { line: number; parts: Buffer[]; bytes: number } | undefined;

  function finish({ line: start, parts, bytes }: NonNullable<typeof open>): void {
    const text = Buffer.concat(parts).toString();
    if (bytes > MAX_RECORD_BYTES) {
      // A download beside the MCP traffic is no fault.
      if (/mcp[-_]|jsonrpc/i.test(text)) sink.unreadable(start, `the record is ${TOO_LARGE}`);
      return;
    }
    const value = tryParse(text);
    if (value === undefined) sink.unreadable(start, 'the record that starts here is not valid JSON');
    else onValue(value, start, text);
  }

  return {
    push(chunk) {
      const text = chunk.toString('latin1');
      for (let at = 0; at < text.length; ) {
        const found = nesting.until(open ? depth : depth + 1, text, at);
        const end = found < 0 ? text.length : found;
        line += countLines(text, at, end);
        if (open) {
          if (open.bytes <= MAX_RECORD_BYTES) open.parts.push(chunk.subarray(at, end));
          open.bytes += end - at;
          if (found >= 0) {
            finish(open);
            open = undefined;
          }
        } else if (found >= 0) {
          open = { line, parts: [chunk.subarray(end - 1, end)], bytes: 1 };
        }
        at = end;
      }
    },
    end() {
      if (nesting.depth > 0)
        sink.unreadable(open?.line ?? line, 'the JSON is cut off, or a bracket or quote is missing');
      if (nesting.depth < 0) sink.unreadable(line, 'the JSON closes more brackets than it opens');
    },
  };
}
