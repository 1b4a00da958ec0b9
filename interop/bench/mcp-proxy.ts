// The mcp-proxy package before an upstream, as its README sets it up: … bench/mcp-proxy.ts UPSTREAM PORT
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { Server } from '@modelcontextprotocol/server';
import { proxyServer, startHTTPServer } from 'mcp-proxy';

const [upstream = '', port] = process.argv.slice(2);
const info = { name: 'bench', version: '1' };
const serverCapabilities = { tools: {} };

const client = new Client(info, { versionNegotiation: { mode: 'auto' } });
await client.connect(new StreamableHTTPClientTransport(new URL(upstream)));
await client.listTools();

await startHTTPServer({
  host: '127.0.0.1',
  port: Number(port),
  async createServer() {
    const server = new Server(info, { capabilities: serverCapabilities });
    await proxyServer({ client, server, serverCapabilities });
    return server;
  },
});
