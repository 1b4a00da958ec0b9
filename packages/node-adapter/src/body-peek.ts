import type { EventEmitter } from 'node:events';
import type { Readable } from 'node:stream';
import type { ReadFailure } from 'mcp-headers';
import { BodyCollector } from 'mcp-headers/internal';
import type { NodeRequest } from './request.js';

/** Node has no public way to fill a stream's buffer and look into it without reading. */
type Inspectable = Readable & {
  _readableState: { ended: boolean; dataEmitted: boolean; highWaterMark: number };
};

/** More than any body, and still a small integer to the engine. */
const NO_BACK_PRESSURE = 2 ** 30 - 1;

export function wasRead(stream: Readable): boolean {
  return stream.readableDidRead || stream.readableEnded;
}

/** What a stream holds already. It is put back, and the stream's listeners see nothing of it. */
function lookAtBuffer(stream: Inspectable): Buffer {
  const listeners = stream.rawListeners('data') as (() => void)[];
  for (const listener of listeners) stream.off('data', listener);
  const encoding = stream.readableEncoding ?? undefined;
  const held = stream.read(stream.readableLength) as Buffer | string;
  stream.unshift(held, encoding);
  stream._readableState.dataEmitted = false;
  for (const listener of listeners) stream.on('data', listener);
  return typeof held === 'string' ? Buffer.from(held, encoding) : held;
}

/** Lets a whole body gather in its stream and notes the bytes as they come, so that the next reader finds it untouched. */
export class BodyPeek {
  bytes: Buffer | undefined;
  private readonly stream: Inspectable;
  private readonly raw: NodeRequest;
  private wasFlowing = false;

  constructor(stream: Readable, raw: NodeRequest) {
    this.stream = stream as Inspectable;
    this.raw = raw;
  }

  /** Never settles after an aborted upload: there is nobody to answer. */
  read(limit: number): Promise<Buffer | ReadFailure> | ReadFailure {
    const { stream, raw } = this;
    const state = stream._readableState;
    if (wasRead(stream)) return 'body-unavailable';
    // An earlier listener must not let the body flow away before the next reader is there.
    this.wasFlowing = stream.readableFlowing === true;
    if (this.wasFlowing) stream.pause();
    const body = new BodyCollector(limit);
    if (stream.readableLength > 0 && !body.add(lookAtBuffer(stream))) return 'body-too-large';

    return new Promise((resolve) => {
      const push = stream.push.bind(stream);
      const { highWaterMark } = state;
      const settle = (result: Buffer | ReadFailure) => {
        stream.push = push;
        state.highWaterMark = highWaterMark;
        resolve(result);
      };
      const end = () => {
        const { buffer, byteOffset, length } = body.bytes();
        // An HTTP/2 request ends even when its stream was reset.
        if (!raw.aborted) settle((this.bytes = Buffer.from(buffer, byteOffset, length)));
      };
      if (state.ended) return end();
      state.highWaterMark = NO_BACK_PRESSURE;
      stream.push = (chunk: Uint8Array | string | null, encoding) => {
        if (chunk === null) end();
        else if (!body.add(typeof chunk === 'string' ? Buffer.from(chunk, encoding) : chunk))
          settle('body-too-large');
        return push(chunk, encoding);
      };
      stream.read(0);
      if ((stream as Readable) !== raw) stream.once('error', () => resolve('body-incomplete'));
    });
  }

  /** Call it just before the next reader gets its turn. */
  handOver(res: EventEmitter): void {
    if (this.wasFlowing) this.stream.resume();
    // Node does this itself only for a request that nothing has asked for data.
    else if (this.bytes) res.on('finish', () => this.stream.readableFlowing === null && this.stream.resume());
  }

  /** Lets the rest flow away unread. Closing instead could reset the connection before the client sees the answer. */
  discard(): void {
    this.stream.resume();
  }
}
