import { closeSync, createReadStream, openSync, statSync } from 'node:fs';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { type Chunks, peek } from '@mcp-headers/capture';
import { fileChunks } from './file-chunks.js';
import { Spool } from './spool.js';

async function* gunzipped(chunks: Chunks): Chunks {
  const [head, all] = await peek(chunks, 2);
  if (head[0] !== 0x1f || head[1] !== 0x8b) return yield* all;
  const [{ createGunzip }, { pipeline }] = await Promise.all([import('node:zlib'), import('node:stream')]);
  // A failure destroys the last stream, and so reaches its reader.
  yield* pipeline(all, createGunzip({ chunkSize: 1 << 16 }), () => {}) as Chunks;
}

/** Bytes without a byte order mark may be any encoding or none, and pass unaltered. */
async function* withoutBom(chunks: Chunks): Chunks {
  const [head, all] = await peek(chunks, 3);
  const encoding = getBOMEncoding(head);
  if (!encoding) return yield* all;
  const decoder = encoding === 'utf-8' ? undefined : new TextDecoder(encoding);
  for await (const chunk of all) {
    yield decoder
      ? Buffer.from(decoder.decode(chunk, { stream: true }))
      : chunk.subarray(chunk === head ? 3 : 0);
  }
}

/** A file or standard input. */
export class Source {
  readonly name: string;
  private readonly path: string;
  private copy: Spool | undefined;

  constructor(path: string) {
    this.path = path;
    this.name = path === '-' ? '<stdin>' : path;
  }

  /** The content, gunzipped and with UTF-16 turned into UTF-8. A pipe is copied while `keepCopy` says so. */
  read(keepCopy: () => boolean = () => false): Chunks {
    return withoutBom(gunzipped(this.rawChunks(keepCopy)));
  }

  private async *rawChunks(keepCopy: () => boolean): Chunks {
    if (this.copy) return yield* this.copy.read();
    if (this.path !== '-' && statSync(this.path).isFile()) {
      const fd = openSync(this.path, 'r');
      try {
        return yield* fileChunks(fd);
      } finally {
        closeSync(fd);
      }
    }
    const copy = (this.copy = new Spool());
    for await (const chunk of (this.path === '-' ? process.stdin : createReadStream(this.path)) as Chunks) {
      if (keepCopy()) copy.add(chunk);
      yield chunk;
    }
  }
}
