import { mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileChunks } from './file-chunks.js';

const MEMORY_BYTES = 8 << 20;

/** Captures hold credentials, so the file is private and loses its name before anything is in it. */
function openNamelessFile(): number {
  const folder = mkdtempSync(join(tmpdir(), 'mcp-headers-'));
  const fd = openSync(join(folder, 'spool'), 'wx+', 0o600);
  rmSync(folder, { recursive: true, force: true });
  return fd;
}

/** Bytes to be read again later, kept on disk once they are many. */
export class Spool {
  private chunks: Buffer[] = [];
  private bytes = 0;
  private fd: number | undefined;

  add(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.bytes += chunk.length;
    if (this.fd === undefined && this.bytes < MEMORY_BYTES) return;
    this.fd ??= openNamelessFile();
    for (const each of this.chunks) writeFileSync(this.fd, each);
    this.chunks = [];
  }

  read(): Iterable<Buffer, void> {
    return this.fd === undefined ? this.chunks : fileChunks(this.fd);
  }
}
