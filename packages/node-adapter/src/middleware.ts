import type { GuardOutcome } from 'mcp-headers';
import { claimsNothing } from 'mcp-headers/internal';
import { BodyPeek, wasRead } from './body-peek.js';
import { createInspector } from './inspector.js';
import type { NodeGuardOptions } from './list-from.js';
import type { NodeRequest } from './request.js';
import { isClosed, type NodeResponse, sendReply } from './response.js';
import { verdicts } from './verdicts.js';

/** What body parsers leave on a request. Those of Express 4 set `_body` when they have read it. */
interface ParsedRequest {
  body?: unknown;
  rawBody?: Buffer | undefined;
  _body?: boolean;
}

const FORM = /x-www-form-urlencoded|multipart/i;

/** The parsers of Express 4 set `body` to `{}` on requests that they do not read. */
function isPlaceholder(req: NodeRequest & ParsedRequest): boolean {
  const { body } = req;
  if (req._body || req.headers['content-length'] === '2') return false;
  return typeof body === 'object' && body !== null && Object.keys(body).length === 0 && !Array.isArray(body);
}

function parsedBodyOf(req: NodeRequest & ParsedRequest): unknown {
  return wasRead(req) && !isPlaceholder(req) ? req.body : undefined;
}

/** A form parser further on finds fields inside the JSON's strings, and would swap the message for them. */
function keepFromFormParsers(req: NodeRequest, message: unknown): void {
  if (!FORM.test(req.headers['content-type'] ?? '') || claimsNothing(req.rawHeaders)) return;
  Object.defineProperty(req, 'body', { get: () => message, set() {}, enumerable: true, configurable: true });
}

/**
 * Middleware for node:http, node:http2 and Express that refuses a request whose headers and body disagree.
 * It works before or after a body parser, leaves the stream readable, and puts the message in `req.body`.
 *
 * @throws InvalidToolError
 * @example
 * app.all('/mcp', mcpHeaders({ listFrom: handler }), (req, res) => mcp(req, res));
 */
export function mcpHeaders<Req extends NodeRequest = NodeRequest>(
  options: NodeGuardOptions<Req>,
): (req: Req, res: NodeResponse, next: () => unknown) => void {
  const inspect = createInspector(options);
  return (req: Req & ParsedRequest, res, next) => {
    const peek = new BodyPeek(req, req);
    const finish = ({ reply, verdict, message }: GuardOutcome) => {
      if (reply) {
        peek.discard();
        return sendReply(res, reply);
      }
      // A client that left during the lookup: the handler would wait for a `close` that is past.
      if (isClosed(res)) return;
      if (peek.bytes) keepFromFormParsers(req, message);
      verdicts.set(req, verdict);
      peek.handOver(res);
      next();
    };
    const onParsed = (message: unknown) => {
      req.body = message;
      if (peek.bytes) req.rawBody = peek.bytes;
    };
    void inspect(req, req, peek, { parsedBody: parsedBodyOf(req), onParsed }).then(finish);
  };
}
