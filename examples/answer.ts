// The least that makes an MCP server. It never looks at a header.
import { tools } from './tools.js';

export interface Message {
  id?: string | number;
  method?: string;
  params?: { arguments?: unknown };
}

const UNCACHED = { ttlMs: 0, cacheScope: 'private' };

function resultOf({ method, params }: Message): object | undefined {
  switch (method) {
    case 'server/discover':
      return { supportedVersions: ['2026-07-28'], capabilities: { tools: {} }, ...UNCACHED };
    case 'tools/list':
      return { tools, ...UNCACHED };
    case 'tools/call':
      return { content: [{ type: 'text', text: JSON.stringify(params?.arguments ?? {}) }] };
    default:
      return undefined;
  }
}

/** The HTTP status and the JSON-RPC response, which a notification does not get. */
export function answer(message: Message): [status: number, response?: object] {
  const { id } = message;
  if (id === undefined) return [202];
  const result = resultOf(message);
  if (!result) return [404, { jsonrpc: '2.0', id, error: { code: -32601, message: 'Method not found' } }];
  return [200, { jsonrpc: '2.0', id, result: { ...result, resultType: 'complete' } }];
}
