import { EXIT } from './errors.js';
import { withoutOwnSecrets } from './secrets.js';
import { printable } from './text.js';

const FLUSH_AT = 1 << 16;

let pending = '';

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') warn(`cannot write the report: ${error.message}`);
  process.exit(error.code === 'EPIPE' ? (process.exitCode ?? EXIT.closedPipe) : EXIT.unusable);
});

/** Writes to standard output, in large blocks. Call `flush` before the end. */
export function write(text: string): void {
  pending += text;
  if (pending.length < FLUSH_AT) return;
  process.stdout.write(pending);
  pending = '';
}

/** Resolves when the reader has taken all that was written, and then `bytes`. */
export function flush(bytes?: Uint8Array): Promise<void> {
  if (pending) process.stdout.write(pending);
  pending = '';
  return new Promise((resolve) => process.stdout.write(bytes ?? '', () => resolve()));
}

export function warn(message: string): void {
  console.error(`mcp-headers: ${printable(withoutOwnSecrets(message))}`);
}
