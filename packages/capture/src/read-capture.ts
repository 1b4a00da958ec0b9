import { withoutDecorations } from './decorations.js';
import type { Sink } from './exchange.js';
import { type Format, HEAD_BYTES } from './formats/format.js';
import { har } from './formats/har.js';
import { findFormat } from './formats/list.js';
import { countLines } from './stream/lines.js';
import { type Chunks, peek } from './stream/peek.js';

export interface CaptureListener extends Sink {
  /** Called before any exchange. */
  format(format: Pick<Format, 'hasResponses'>): void;
  /** Awaited after each piece of input, so that a slow consumer holds the reading back. */
  pause(bytes: number): Promise<void>;
}

function whyUnknown(head: string): string {
  if (head.trim() === '') return 'the file is empty';
  if (head.startsWith('PRI * HTTP/2.0'))
    return 'binary HTTP/2; capture it with mitmproxy or curl --trace instead';
  if (head.includes('\0'))
    return 'binary data, or UTF-16 without a byte order mark; not a capture that can be read';
  return 'not a recognised capture; expected raw HTTP from a line like "POST /mcp HTTP/1.1", HAR, curl commands or output, JSON records, an nginx JSON log or tshark streams';
}

/**
 * Reads a capture of any format, which it recognises by content.
 *
 * @throws if none of it can be read, or the stream fails.
 */
export async function readCapture(
  bytes: Chunks,
  listener: CaptureListener,
  shellWord?: string,
): Promise<void> {
  const [first, chunks] = await peek(withoutDecorations(bytes), HEAD_BYTES);
  const head = first.toString('latin1', 0, HEAD_BYTES);
  const found = findFormat(head);
  if (found?.format !== har && /\r./.test(head) && !/[\n\0]./s.test(head))
    throw new Error('its lines end in a bare CR; save it with LF or CRLF line ends');
  if (!found) throw new Error(whyUnknown(head));
  const skip = found.format.isJson ? found.offset : 0;
  listener.format(found.format);
  const start = { text: head.slice(skip), line: 1 + countLines(head, 0, skip), shellWord };
  const reader = await found.format.open(listener, start);
  try {
    for await (const chunk of chunks) {
      reader.push(chunk === first ? chunk.subarray(skip) : chunk);
      await listener.pause(chunk.length);
    }
  } finally {
    reader.end();
  }
}
