import { printable } from './text.js';

const TERMINAL_INTERVAL_MS = 500;
const LOG_INTERVAL_MS = 5000;
const ERASE_LINE = '\r\u001b[K';

/** A status line on standard error, which only a long run ever shows. */
export class Progress {
  private last = Date.now();
  private shown = false;

  update(status: () => string): void {
    const elapsed = Date.now() - this.last;
    if (elapsed < TERMINAL_INTERVAL_MS || (!process.stderr.isTTY && elapsed < LOG_INTERVAL_MS)) return;
    this.last = Date.now();
    this.shown = process.stderr.isTTY;
    process.stderr.write(this.shown ? ERASE_LINE + printable(status()) : `${printable(status())}\n`);
  }

  clear(): void {
    if (this.shown) process.stderr.write(ERASE_LINE);
    this.shown = false;
  }
}
