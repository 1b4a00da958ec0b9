import { closeSync, mkdtempSync, openSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const folder = mkdtempSync(join(tmpdir(), 'mcp-headers-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

/** Writes the parts to a temporary file, and returns its path. */
export function scratchFile(name: string, parts: Iterable<string | Uint8Array>): string {
  const path = join(folder, name);
  const fd = openSync(path, 'w');
  for (const part of parts) writeFileSync(fd, part);
  closeSync(fd);
  return path;
}
