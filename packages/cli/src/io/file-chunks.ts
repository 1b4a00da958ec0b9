import { readSync } from 'node:fs';

const CHUNK_BYTES = 1 << 16;

/** Reads a regular file from its start. Blocking reads are faster, and there is nothing else to do meanwhile. */
export function* fileChunks(fd: number): Generator<Buffer, void> {
  for (let position = 0; ; ) {
    const buffer = Buffer.allocUnsafeSlow(CHUNK_BYTES);
    const length = readSync(fd, buffer, 0, CHUNK_BYTES, position);
    if (length === 0) return;
    position += length;
    yield buffer.subarray(0, length);
  }
}
