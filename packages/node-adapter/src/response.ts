import type { ServerResponse } from 'node:http';
import type { Http2ServerResponse } from 'node:http2';
import type { Reply } from 'mcp-headers';

export type NodeResponse = ServerResponse | Http2ServerResponse;

export function sendReply(res: NodeResponse, { status, headers, body }: Reply): void {
  if (res.headersSent) return void res.end();
  res.statusCode = status;
  for (const [name] of headers) res.removeHeader(name);
  for (const [name, value] of headers) res.appendHeader(name, value);
  res.end(body);
}

export function isClosed(res: NodeResponse): boolean {
  return 'stream' in res ? res.stream.destroyed : res.destroyed;
}
