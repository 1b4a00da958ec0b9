import type { Tool } from 'mcp-headers';
import { withMcpHeaders } from 'mcp-headers/fetch';

export function answer(message: unknown, tools?: readonly Tool[]): object {
  const { id, method } = message as { id: unknown; method: string };
  if (method === 'tools/call') return { jsonrpc: '2.0', id, result: { content: [], resultType: 'complete' } };
  const discovery = { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
  const result = {
    ...(method === 'tools/list' ? { tools } : discovery),
    resultType: 'complete',
    ttlMs: 0,
    cacheScope: 'private',
  };
  return { jsonrpc: '2.0', id, result };
}

export type Handler = (request: Request, options?: { parsedBody?: unknown }) => Promise<Response>;

export const onlyAnswering =
  (tools: readonly Tool[]): Handler =>
  async (request, options) =>
    Response.json(answer(options?.parsedBody ?? (await request.json()), tools));

let turn: Promise<void> | undefined;

/** What the guards do to batch requests, for a server that has no guard. */
export function endOfTurn(): Promise<void> {
  return (turn ??= new Promise((resolve) => setImmediate(() => resolve((turn = undefined)))));
}

/** The ways to put the Fetch guard before a handler. */
export const GUARDINGS = {
  bare: (handler) => handler,
  batching: (handler) => (request) => endOfTurn().then(() => handler(request)),
  parsed: (handler, tools) => withMcpHeaders(handler, { tools, passParsedBody: true }),
  listing: (handler) => withMcpHeaders(handler, { passParsedBody: true }),
  readable: (handler, tools) => withMcpHeaders(handler, { tools }),
} satisfies Record<string, (handler: Handler, tools: readonly Tool[]) => Handler>;

export type Guarding = keyof typeof GUARDINGS;
