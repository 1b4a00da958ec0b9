import type { ServerResponse } from 'node:http';
import type { ListingRequest } from 'mcp-headers';
import { toPairs } from 'mcp-headers/internal';
import { buildConnector, Pool } from 'undici';
import { endToEnd } from './hop-by-hop.js';
import { Relay } from './relay.js';

export interface Forwarded {
  readonly method: string;
  readonly path: string;
  readonly headers: string[];
  readonly body: Uint8Array | undefined;
}

/** uvicorn closes an idle connection after 5 s without a word, and a call that met that could not be sent again. */
const IDLE_MS = 1500;
const WITHOUT_BODY = [204, 205, 304];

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
