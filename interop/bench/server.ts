// A server for the load runs: node --import tsx bench/server.ts KIND. It prints its URL.
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { getRequestListener } from '@hono/node-server';
import { withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { answer, fetchHandler } from './handlers.js';
import { tools } from './workload.js';

const JSON_TYPE = { 'Content-Type': 'application/json' };
const guard = mcpHeaders({ tools });
const onFetch = (handler: (request: Request) => Promise<Response>) =>
  getRequestListener(handler, { overrideGlobalObjects: false });

const sdk = createMcpHandler(({ requestInfo }) => {
  const server = new McpServer({ name: 'bench', version: '1' });
  const name = requestInfo?.headers.get('mcp-name') ?? '';
  server.registerTool(name, { inputSchema: schemas.get(name) ?? fromJsonSchema({}) }, () => ({
    content: [],
  }));
  return server;
});
const schemas = new Map(tools.map(({ name, inputSchema }) => [name, fromJsonSchema(inputSchema as object)]));

const LISTENERS = {
  node: (req, res) => {
    const chunks: Buffer[] = [];
    req.on('data', (chunk: Buffer) => chunks.push(chunk));
    req.on('end', () =>
      res.writeHead(200, JSON_TYPE).end(JSON.stringify(answer(JSON.parse(Buffer.concat(chunks).toString())))),
    );
  },
  'node-guarded': (req, res) =>
    guard(req, res, () =>
      res.writeHead(200, JSON_TYPE).end(JSON.stringify(answer((req as { body?: unknown }).body))),
    ),
  fetch: onFetch(fetchHandler),
  'fetch-guarded': onFetch(withMcpHeaders(fetchHandler, { tools })),
  sdk: onFetch(sdk.fetch),
  'sdk-guarded': onFetch(withMcpHeaders(sdk, { tools })),
} satisfies Record<string, (...exchange: Parameters<RequestListener>) => unknown>;

export type ServerKind = keyof typeof LISTENERS;

const listener = LISTENERS[process.argv[2] as ServerKind];
const server = createServer((req, res) => void listener(req, res)).listen(0, '127.0.0.1', () =>
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`),
);
