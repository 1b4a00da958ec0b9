import type { IncomingMessage } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';
import type { Readable } from 'node:stream';
import type { Guard, GuardOutcome } from 'mcp-headers';

export type NodeRequest = IncomingMessage | Http2ServerRequest;

const DEFAULT_MAX_HEADER_LINES = 1000;

/** node:http drops header lines past its limit without a word, and a gateway may have routed on one. */
export function mayHaveLostHeaders(req: NodeRequest): boolean {
  if (req.httpVersionMajor !== 1) return false;
  const socket = req.socket as { server?: { maxHeadersCount?: number | null } } | undefined;
  const limit = socket?.server?.maxHeadersCount ?? DEFAULT_MAX_HEADER_LINES;
  return limit > 0 && req.rawHeaders.length >= limit * 2;
}

export function whenSettled(
  outcome: GuardOutcome | Promise<GuardOutcome>,
  done: (outcome: GuardOutcome) => void,
): void {
  if (outcome instanceof Promise) void outcome.then(done);
  else done(outcome);
}

/**
 * Reads the body from `source` and checks it. After an aborted upload `done` is never called: there is
 * nobody to answer, and all that was read goes with the request.
 */
export function readAndCheck<Req>(
  guard: Guard<Req>,
  request: Req,
  raw: NodeRequest,
  source: Readable,
  done: (outcome: GuardOutcome, bytes?: Buffer) => void,
): void {
  // Another stream than the request's own is one that a plugin has decoded.
  const encoding = source === raw ? raw.headers['content-encoding'] : undefined;
  const failure = mayHaveLostHeaders(raw)
    ? 'headers-too-many'
    : guard.precheck(raw.headers['content-length'], encoding);
  if (failure) return done(guard.fail(request, failure));
  if (source.readableDidRead || source.readableEnded) return done(guard.fail(request, 'body-unavailable'));

  const body = guard.collectBody();
  const onData = (chunk: Buffer | string) => {
    if (body.add(typeof chunk === 'string' ? Buffer.from(chunk, source.readableEncoding ?? 'utf8') : chunk))
      return;
    // The rest flows away unread. Closing instead could reset the connection before the client sees 413.
    source.off('data', onData).off('end', onEnd);
    done(guard.fail(request, 'body-too-large'));
  };
  const onEnd = () => {
    // An HTTP/2 request ends even when its stream was reset.
    if (raw.aborted) return;
    const { buffer, byteOffset, length } = body.bytes();
    const bytes = Buffer.from(buffer, byteOffset, length);
    whenSettled(guard.check(request, raw.rawHeaders, bytes), (outcome) => done(outcome, bytes));
  };
  source.on('data', onData).on('end', onEnd).resume();
  if (source !== raw) source.once('error', () => done(guard.fail(request, 'body-incomplete')));
}
