import type { ServerResponse } from 'node:http';
import type { ListingRequest } from 'mcp-headers';
import { headerValue, toPairs } from 'mcp-headers/internal';
import { buildConnector, type Dispatcher, Pool } from 'undici';
import { endToEnd } from './hop-by-hop.js';

export interface Forwarded {
  readonly method: string;
  readonly path: string;
  readonly headers: string[];
  readonly body: Uint8Array | undefined;
}

/** uvicorn closes an idle connection after 5 s without a word, and a call that met that could not be sent again. */
const IDLE_MS = 1500;
const WITHOUT_BODY = [204, 205, 304];

/** Streams one response to the caller, at the caller's pace. */
class Relay implements Dispatcher.DispatchHandler {
  private readonly res: ServerResponse;
  private readonly onUnanswered: (error: Error) => void;
  private isOver = false;
  private bytesLeft = Number.NaN;

  constructor(res: ServerResponse, onUnanswered: (error: Error) => void) {
    this.res = res;
    this.onUnanswered = onUnanswered;
  }

  onConnect(abort: () => void): void {
    // Closing the stream is how a caller cancels its call.
    if (this.res.destroyed) abort();
    else this.res.on('close', () => this.isOver || abort());
  }

  onHeaders(status: number, lines: Buffer[], resume: () => void): boolean {
    if (status < 200) return true;
    const headers = endToEnd(lines.map((bytes) => bytes.toString('latin1')));
    this.res.writeHead(status, headers).on('drain', resume);
    this.bytesLeft = Number(headerValue(headers, 'content-length'));
    if (/^text\/event-stream/i.test(headerValue(headers, 'content-type') ?? '')) this.res.flushHeaders();
    return true;
  }

  onData(chunk: Buffer): boolean {
    if ((this.bytesLeft -= chunk.length) !== 0) return this.res.write(chunk);
    // Head, body and end then leave in one write.
    this.isOver = true;
    this.res.end(chunk);
    return true;
  }

  onComplete(): void {
    if (!this.isOver) this.res.end();
    this.isOver = true;
  }

  onError(error: Error): void {
    this.isOver = true;
    // Ending the response instead would make a broken answer look whole.
    if (this.res.headersSent || this.res.destroyed) this.res.destroy();
    else this.onUnanswered(error);
  }
}

/** The server behind the proxy. Nothing is ever sent to it twice. */
export class Upstream {
  private readonly pool: Pool;
  /** undici would connect anew for each name that callers give as Host. */
  private readonly servername: string;

  constructor({ origin, hostname }: URL) {
    this.servername = hostname;
    const connector = buildConnector({});
    // A tool may take any time, and a stream may be quiet for any time.
    this.pool = new Pool(origin, {
      // The certificate must be for the upstream's own name or address, never for the caller's Host.
      connect: (options, done) => connector({ ...options, servername: undefined }, done),
      keepAliveTimeout: IDLE_MS,
      keepAliveMaxTimeout: IDLE_MS,
      keepAliveTimeoutThreshold: 500,
      headersTimeout: 0,
      bodyTimeout: 0,
    });
  }

  forward(
    { method, path, headers, body }: Forwarded,
    res: ServerResponse,
    onUnanswered: (error: Error) => void,
  ): void {
    const options = { method, path, headers, body, servername: this.servername, idempotent: false };
    this.pool.dispatch(options, new Relay(res, onUnanswered));
  }

  async list(path: string, { method, headers, body, signal }: ListingRequest): Promise<Response> {
    const options = { method, path, headers: headers.flat(), body, signal, servername: this.servername };
    const answer = await this.pool.request(options);
    const lines = Object.entries(answer.headers).flatMap(([name, value]) =>
      [value ?? []].flat().flatMap((line) => [name, line]),
    );
    const stream = WITHOUT_BODY.includes(answer.statusCode) ? null : (answer.body as unknown as BodyInit);
    return new Response(stream, { status: answer.statusCode, headers: toPairs(endToEnd(lines)) });
  }
}
