import type { ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import { createGuard, type Guard, type GuardOptions, type GuardOutcome, type Refusal } from 'mcp-headers';
import { mayHaveLostHeaders, type NodeRequest, readAndCheck, whenSettled } from './read-request.js';
import { verdicts } from './verdicts.js';

type NodeResponse = ServerResponse | Http2ServerResponse;

/** What body parsers leave on a request. `_body` tells those of Express 4 that the body is parsed. */
interface ParsedRequest {
  body?: unknown;
  rawBody?: Buffer;
  _body?: boolean;
  [Symbol.asyncIterator]: unknown;
}

function send(res: NodeResponse, { status, response }: Refusal): void {
  if (res.headersSent) return void res.end();
  res.statusCode = status;
  res.setHeader('Content-Type', 'application/json');
  res.end(JSON.stringify(response));
}

function isClosed(res: NodeResponse): boolean {
  return 'stream' in res ? res.stream.destroyed : res.destroyed;
}

/** The parsers of Express 4 set `body` to `{}` on requests that they do not read. */
function isPlaceholder(req: NodeRequest & ParsedRequest): boolean {
  const { body } = req;
  if (req._body || req.headers['content-length'] === '2') return false;
  return typeof body === 'object' && body !== null && Object.keys(body).length === 0 && !Array.isArray(body);
}

function checkParsed<Req extends NodeRequest>(guard: Guard<Req>, req: Req & ParsedRequest) {
  const failure = mayHaveLostHeaders(req)
    ? 'headers-too-many'
    : guard.precheck(req.headers['content-length']);
  return failure ? guard.fail(req, failure) : guard.check(req, req.rawHeaders, req.body);
}

/** Lets `for await (const chunk of req)` see the body again, which is how the official SDK reads it. */
async function* replayBody(this: ParsedRequest): AsyncGenerator<Buffer | undefined> {
  yield await Promise.resolve(this.rawBody);
}

/**
 * Middleware for node:http, node:http2 and Express that refuses a POST whose headers and body disagree.
 * It works before or after a body parser, and leaves the parsed message in `req.body`.
 *
 * @throws InvalidToolError
 * @example
 * app.post('/mcp', mcpHeaders({ tools }), (req, res) => handle(req, res, req.body));
 */
export function mcpHeaders<Req extends NodeRequest = NodeRequest>(
  options: GuardOptions<Req>,
): (req: Req, res: NodeResponse, next: () => unknown) => void {
  const guard = createGuard(options);
  return (request, res, next) => {
    if (request.method !== 'POST') {
      verdicts.set(request);
      return void next();
    }
    const req = request as Req & ParsedRequest;
    const finish = ({ refusal, verdict, message }: GuardOutcome, bytes?: Buffer) => {
      if (refusal) return send(res, refusal);
      // A client that left during the lookup: the handler would wait for a `close` that is past.
      if (isClosed(res)) return;
      const parsed: ParsedRequest = req;
      parsed.body = message;
      parsed._body = true;
      if (bytes) {
        parsed.rawBody = bytes;
        parsed[Symbol.asyncIterator] = replayBody;
      }
      verdicts.set(req, verdict);
      next();
    };
    const wasRead = req.readableDidRead || req.readableEnded;
    if (wasRead && req.body !== undefined && !isPlaceholder(req))
      whenSettled(checkParsed(guard, req), finish);
    else readAndCheck(guard, req, req, req, finish);
  };
}
