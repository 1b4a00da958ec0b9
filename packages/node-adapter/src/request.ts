import type { IncomingMessage } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';

export type NodeRequest = IncomingMessage | Http2ServerRequest;

const DEFAULT_MAX_HEADER_LINES = 1000;

/** node:http drops header lines past its limit without a word, and a gateway may have routed on one. */
export function mayHaveLostHeaders(req: NodeRequest): boolean {
  if (req.httpVersionMajor !== 1) return false;
  const socket = req.socket as { server?: { maxHeadersCount?: number | null } } | undefined;
  const limit = socket?.server?.maxHeadersCount ?? DEFAULT_MAX_HEADER_LINES;
  return limit > 0 && req.rawHeaders.length >= limit * 2;
}

export function mayHaveBody(req: NodeRequest): boolean {
  return req.httpVersionMajor === 2 && !(req as Http2ServerRequest).stream.endAfterHeaders;
}
