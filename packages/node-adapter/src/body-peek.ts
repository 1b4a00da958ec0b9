import type { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import type { ReadFailure } from 'mcp-headers';
import { BodyCollector } from 'mcp-headers/internal';
import type { NodeRequest } from './request.js';

/** Node has no public way to see that a stream's last byte has come, short of ending it. */
type Inspectable = Readable & { _readableState: { ended: boolean; dataEmitted: boolean } };

type Listener = (chunk: unknown) => void;

export function wasRead(stream: Readable): boolean {
  return stream.readableDidRead || stream.readableEnded;
}

/** A look at a stream's whole content that leaves the stream as it was, for whatever reads it next. */
export class BodyPeek {
  bytes: Buffer | undefined;
  private readonly stream: Inspectable;
  private readonly raw: NodeRequest;
  /** Earlier listeners would get each byte twice, and let it flow away before the next reader is there. */
  private heldListeners: Listener[] | undefined;

  constructor(stream: Readable, raw: NodeRequest) {
    this.stream = stream as Inspectable;
    this.raw = raw;
  }

  /** Never settles after an aborted upload: there is nobody to answer. */
  read(limit: number): Promise<Buffer | ReadFailure> | ReadFailure {
    const { stream, raw } = this;
    if (wasRead(stream)) return 'body-unavailable';
    if (stream.readableFlowing) {
      this.heldListeners = stream.rawListeners('data') as Listener[];
      for (const listener of this.heldListeners) stream.off('data', listener);
      stream.pause();
    }
    return new Promise((resolve) => {
      const body = new BodyCollector(limit);
      const settle = (result: Buffer | ReadFailure) => {
        stream.off('readable', collect);
        // The stream takes a tick to notice that its reader has left.
        process.nextTick(resolve, result);
      };
      const collect = () => {
        const encoding = stream.readableEncoding ?? undefined;
        while (stream.readableLength > 0) {
          const chunk = stream.read() as Buffer | string;
          if (!body.add(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk))
            return settle('body-too-large');
        }
        // An HTTP/2 request ends even when its stream was reset.
        if (!stream._readableState.ended || raw.aborted) return;
        const { buffer, byteOffset, length } = body.bytes();
        this.bytes = Buffer.from(buffer, byteOffset, length);
        if (length > 0) stream.unshift(encoding ? this.bytes.toString(encoding) : this.bytes, encoding);
        stream._readableState.dataEmitted = false;
        settle(this.bytes);
      };
      if (stream._readableState.ended) return collect();
      // Asking first keeps the listener from asking a tick later, which would end a stream that is empty by then.
      stream.read(0);
      stream.on('readable', collect);
      if ((stream as Readable) !== raw) stream.once('error', () => resolve('body-incomplete'));
    });
  }

  /** Call it just before the next reader gets its turn. */
  handOver(res: EventEmitter): void {
    if (!this.bytes) return;
    for (const listener of this.heldListeners ?? []) this.stream.on('data', listener);
    if (this.heldListeners) this.stream.resume();
    // Node does this itself only for a request that nothing has read from.
    res.on('finish', () => this.stream.readableFlowing === null && this.stream.resume());
  }

  /** Lets the rest flow away unread. Closing instead could reset the connection before the client sees the answer. */
  discard(): void {
    this.stream.resume();
  }
}
