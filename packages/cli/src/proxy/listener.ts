import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { createGuard, type GuardOptions, type ReadFailure, type Reply } from 'mcp-headers';
import {
  announcesBody,
  BodyCollector,
  canBeLabelled,
  headerValue,
  idMember,
  INTERNAL_ERROR,
  INVALID_REQUEST,
  nextBatch,
  passed,
  type Policy,
  relabel,
  replyOf,
  unverified,
} from 'mcp-headers/internal';
import { sendReply } from 'mcp-headers/node/internal';
import { warn } from '../io/output.js';
import { endToEnd, withHeader } from './hop-by-hop.js';
import { refusalLine } from './refusal-log.js';
import { type Paths, type Route, routeOf } from './routes.js';
import { Upstream } from './upstream.js';

export interface ProxySettings {
  readonly upstream: URL;
  readonly paths: Paths;
  /** Set if `Host` is rewritten: the server can then no longer check it against DNS rebinding. */
  readonly allowedHosts: ReadonlySet<string> | undefined;
  readonly guard: GuardOptions<unknown>;
}

/** A refused upload may go on this long, since closing at once could reset the connection before the answer is read. */
const LINGER_MS = 2000;
const WARNING_INTERVAL_MS = 1000;

const PROXY_ERRORS = {
  400: 'The request must have one Host header',
  403: 'This Host is not allowed',
  404: 'Not found',
  405: 'This method is not allowed here, or not with a body',
  502: 'The server behind the proxy did not answer',
} as const;

function proxyError(status: keyof typeof PROXY_ERRORS, call?: unknown): Reply {
  const error = { code: status === 502 ? INTERNAL_ERROR : INVALID_REQUEST, message: PROXY_ERRORS[status] };
  const reply = replyOf({ status, response: { jsonrpc: '2.0', ...idMember(call), error } });
  if (status === 405) reply.headers.push(['Allow', 'GET, POST, DELETE, OPTIONS']);
  return reply;
}

function answer(req: IncomingMessage, res: ServerResponse, reply: Reply): void {
  sendReply(res, reply);
  if (!req.complete) setTimeout(() => req.complete || req.socket.destroy(), LINGER_MS).unref();
}

/** Never settles after an aborted upload. */
function readBody(req: IncomingMessage, limit: number): Promise<Uint8Array | ReadFailure> {
  return new Promise((resolve) => {
    const body = new BodyCollector(limit);
    const add = (chunk: Buffer) => {
      if (body.add(chunk)) return;
      req.off('data', add);
      resolve('body-too-large');
    };
    req.on('data', add).on('end', () => resolve(body.bytes()));
  });
}

/** A `Host` as it is compared with those that are allowed. */
export function hostName(host: string): string {
  return host.toLowerCase().replace(/:\d+$/, '');
}

/** Checks, labels and forwards each request. */
export function proxyListener({
  upstream: url,
  paths,
  allowedHosts,
  guard: options,
}: ProxySettings): RequestListener {
  const upstream = new Upstream(url);
  let warnedAt = 0;
  const warnOf = (cause: unknown) => {
    if (!(cause instanceof Error) || Date.now() - warnedAt < WARNING_INTERVAL_MS) return;
    warnedAt = Date.now();
    warn(`upstream: ${cause.message || (cause as NodeJS.ErrnoException).code}`);
  };
  const policy: GuardOptions<unknown> & Policy = {
    ...options,
    labels: canBeLabelled,
    onReject: ({ status }, _request, cause) => status >= 500 && warnOf(cause),
  };
  const guard = createGuard(policy);

  /** As the upstream will get them, so that the listing for a call is made as the call is. */
  function headersOf(req: IncomingMessage, host: string): string[] {
    const lines = endToEnd(req.rawHeaders);
    const earlier = headerValue(lines, 'x-forwarded-for');
    const address = req.socket.remoteAddress ?? 'unknown';
    const headers = withHeader(lines, 'X-Forwarded-For', earlier ? `${earlier}, ${address}` : address);
    return allowedHosts
      ? withHeader(withHeader(headers, 'Host', url.host), 'X-Forwarded-Host', host)
      : headers;
  }

  async function serve(
    req: IncomingMessage,
    res: ServerResponse,
    route: Route,
    host: string,
  ): Promise<Reply | undefined> {
    await nextBatch();
    if (res.destroyed) return undefined;
    const { method = 'GET', url: target = '/' } = req;
    const isEndpoint = url.search !== '' && target.split('?', 1)[0] === paths.endpoint;
    const path = isEndpoint
      ? paths.endpoint + url.search + target.slice(paths.endpoint.length).replace('?', '&')
      : target;
    const lines = headersOf(req, host);
    let body: Uint8Array | ReadFailure | undefined;
    let outcome = passed(unverified());
    if (route === 'checked') {
      outcome = await guard.inspect(req, {
        method,
        headers: lines,
        read: async (limit) => (body = await readBody(req, limit)),
        listingSource: () => ({ url: `${host}${target}`, send: (listing) => upstream.list(path, listing) }),
      });
    } else if (announcesBody(req.rawHeaders)) {
      body = await readBody(req, guard.maxBodyBytes);
      if (route === 'bodiless' && body.length > 0) return proxyError(405);
      if (typeof body === 'string') outcome = guard.fail(req, body);
    }

    const { message, plan } = outcome;
    const labelled = outcome.verdict.ok ? relabel(lines, message, plan) : outcome.verdict;
    if (!labelled.ok) {
      let reply = outcome.reply ?? (options.reportOnly ? undefined : replyOf(labelled));
      if (labelled.problems[0]?.rule === 'tool-lookup-failed') reply = proxyError(502, message);
      process.stdout.write(`${refusalLine(lines, labelled, { ...outcome, reply })}\n`);
      if (reply) return reply;
    }
    const headers = labelled.ok ? labelled.headers : lines;
    // The parsed body is not kept for as long as the call takes.
    const call = idMember(message);
    upstream.forward({ method, path, headers, body: body as Uint8Array | undefined }, res, (error) => {
      warnOf(error);
      sendReply(res, proxyError(502, call));
    });
    return undefined;
  }

  return (req, res) => {
    const route = routeOf(req.method ?? '', req.url ?? '', paths);
    if (route === 'health') return void res.end('ok\n');
    if (typeof route === 'number') return answer(req, res, proxyError(route));
    const host = headerValue(req.rawHeaders, 'host') ?? url.host;
    if (host.includes(',')) return answer(req, res, proxyError(400));
    if (allowedHosts && !allowedHosts.has(hostName(host))) return answer(req, res, proxyError(403));
    serve(req, res, route, host).then(
      (reply) => reply && answer(req, res, reply),
      (error: unknown) => {
        warnOf(error);
        res.destroy();
      },
    );
  };
}
