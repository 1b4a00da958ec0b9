// A server for the load runs: node --import tsx bench/server.ts KIND [GUARDING or UPSTREAM]. It prints its URL.
import { Agent, createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { getRequestListener } from '@hono/node-server';
import { createProxyServer } from 'http-proxy-3';
import { mcpHeaders } from 'mcp-headers/node';
import { answer, endOfTurn, GUARDINGS, type Guarding, type Handler, onlyAnswering } from './handlers.js';
import { tools } from './workload.js';

type Listener = (...exchange: Parameters<RequestListener>) => unknown;

const JSON_TYPE = { 'Content-Type': 'application/json' };
const schemas = new Map(tools.map(({ name, inputSchema }) => [name, fromJsonSchema(inputSchema as object)]));

/** It registers only the tool that is called, which is the least that the SDK can be made to do. */
const sdk = createMcpHandler(({ requestInfo }) => {
  const server = new McpServer({ name: 'bench', version: '1' });
  const called = requestInfo?.headers.get('mcp-name');
  for (const name of called ? [called] : schemas.keys())
    server.registerTool(name, { inputSchema: schemas.get(name) ?? fromJsonSchema({}) }, () => ({
      content: [],
    }));
  return server;
});

const onHono =
  (handler: Handler) =>
  (guarding: string): Listener => {
    const guarded = GUARDINGS[guarding as Guarding](handler, tools);
    return getRequestListener((request) => guarded(request));
  };

const LISTENERS = {
  node(guarding): Listener {
    const respond = (res: Parameters<Listener>[1], message: unknown) => {
      const body = JSON.stringify(answer(message, tools));
      res.writeHead(200, { ...JSON_TYPE, 'Content-Length': Buffer.byteLength(body) }).end(body);
    };
    const bare: Listener = (req, res) => {
      const chunks: Buffer[] = [];
      req.on('data', (chunk: Buffer) => chunks.push(chunk));
      req.on('end', () => respond(res, JSON.parse(Buffer.concat(chunks).toString())));
    };
    if (guarding === 'bare') return bare;
    if (guarding === 'batching') return (req, res) => endOfTurn().then(() => bare(req, res));
    const guard = mcpHeaders(guarding === 'listing' ? { listFrom: onlyAnswering(tools) } : { tools });
    return (req, res) => guard(req, res, () => respond(res, (req as { body?: unknown }).body));
  },
  fetch: onHono(onlyAnswering(tools)),
  sdk: onHono(sdk.fetch),
  'http-proxy-3'(upstream): Listener {
    const proxy = createProxyServer({
      target: new URL(upstream).origin,
      agent: new Agent({ keepAlive: true }),
    });
    proxy.on('error', (_error, _req, res) => res.destroy());
    return (req, res) => proxy.web(req, res);
  },
} satisfies Record<string, (option: string) => Listener>;

export type ServerKind = keyof typeof LISTENERS;

const listener = LISTENERS[process.argv[2] as ServerKind](process.argv[3] ?? 'bare');
// Connections lie idle while other contenders have their turn, and closing one can fail a proxy's next call.
const server = createServer({ keepAliveTimeout: 60_000 }, (req, res) => void listener(req, res)).listen(
  0,
  '127.0.0.1',
  () => console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`),
);
