import { withoutDecorations } from './decorations.js';
import type { Sighting, Sink } from './exchange.js';
import { type CaptureStart, HEAD_BYTES } from './formats/format.js';
import { har } from './formats/har.js';
import { findFormat } from './formats/list.js';
import { anyText } from './formats/text.js';
import { countLines } from './stream/lines.js';
import { type Chunks, peek } from './stream/peek.js';

export interface CaptureListener extends Sink {
  /** Called before any exchange. */
  start(hasResponses: boolean): void;
  /** Awaited after each piece of input, so that a slow consumer holds the reading back. */
  pause(bytes: number): Promise<void>;
}

function whyUnreadable(head: string): string | undefined {
  if (head.trim() === '') return 'the file is empty';
  if (head.startsWith('PRI * HTTP/2.0'))
    return 'binary HTTP/2; capture it with mitmproxy or curl --trace instead';
  if (head.includes('\0'))
    return 'binary data, or UTF-16 without a byte order mark; not a capture that can be read';
  return undefined;
}

/**
 * Reads a capture of any format, which it recognises by content. Returns what to say if it held no MCP request.
 *
 * @throws if none of it can be read, or the stream fails.
 */
export async function readCapture(
  bytes: Chunks,
  listener: CaptureListener,
  options: Pick<CaptureStart, 'shellWord' | 'keyMap'> = {},
): Promise<Sighting | undefined> {
  const [first, chunks] = await peek(withoutDecorations(bytes), HEAD_BYTES);
  const head = first.toString('latin1', 0, HEAD_BYTES);
  const found = findFormat(head);
  if (found?.format !== har && /\r./.test(head) && !/[\n\0]./s.test(head))
    throw new Error('its lines end in a bare CR; save it with LF or CRLF line ends');
  const cause = !found && whyUnreadable(head);
  if (cause) throw new Error(cause);
  const { format, offset } = found ?? { format: anyText, offset: 0 };
  const skip = format.skipsTitle ? offset : 0;
  listener.start(format.hasResponses?.(head) ?? true);
  const reader = await format.open(listener, {
    ...options,
    text: head.slice(skip),
    line: 1 + countLines(head, 0, skip),
  });
  try {
    for await (const chunk of chunks) {
      reader.push(chunk === first ? chunk.subarray(skip) : chunk);
      await listener.pause(chunk.length);
    }
  } finally {
    reader.end();
  }
  return reader.sighting?.();
}
