import type { ServerResponse } from 'node:http';
import { nextBatch } from 'mcp-headers/internal';
import type { Dispatcher } from 'undici';
import { endToEnd } from './hop-by-hop.js';

/** Streams one response to the caller, at the caller's pace. What arrives together leaves in one write. */
export class Relay implements Dispatcher.DispatchHandler {
  private readonly res: ServerResponse;
  private readonly onUnanswered: (error: Error) => void;
  private isComplete = false;
  /** What will leave with the next batch, if anything is due. */
  private due: Buffer[] | undefined;

  constructor(res: ServerResponse, onUnanswered: (error: Error) => void) {
    this.res = res;
    this.onUnanswered = onUnanswered;
  }

  onConnect(abort: () => void): void {
    // Closing the stream is how a caller cancels its call.
    if (this.res.destroyed) abort();
    else this.res.on('close', () => this.isComplete || abort());
  }

  onHeaders(status: number, lines: Buffer[], resume: () => void): boolean {
    if (status < 200) return true;
    this.res.writeHead(status, endToEnd(lines.map((bytes) => bytes.toString('latin1')))).on('drain', resume);
    this.sendSoon();
    return true;
  }

  onData(chunk: Buffer): boolean {
    this.sendSoon().push(chunk);
    return !this.res.writableNeedDrain;
  }

  onComplete(): void {
    this.isComplete = true;
    this.sendSoon();
  }

  onError(error: Error): void {
    // Ending the response instead would make a broken answer look whole.
    if (this.res.headersSent || this.res.destroyed) this.res.destroy();
    else this.onUnanswered(error);
  }

  private sendSoon(): Buffer[] {
    if (!this.due) void nextBatch().then(() => this.send());
    return (this.due ??= []);
  }

  private send(): void {
    const { res, due = [] } = this;
    this.due = undefined;
    const data = due.length > 1 ? Buffer.concat(due) : due[0];
    if (this.isComplete) res.end(data);
    else if (data) res.write(data);
    else res.flushHeaders();
  }
}
