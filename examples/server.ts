// node --import tsx examples/server.ts
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { mcpHeaders } from 'mcp-headers/node';
import { answer, type Message } from './answer.js';
import { tools } from './tools.js';

const guard = mcpHeaders({ tools, legacy: 'reject' });

const server = createServer((req: IncomingMessage & { body?: Message }, res) => {
  guard(req, res, () => {
    const [status, response] = req.body ? answer(req.body) : [405];
    res.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(response));
  });
});

server.listen(Number(process.env.PORT ?? 3000), '127.0.0.1', () => {
  console.log(`http://127.0.0.1:${(server.address() as AddressInfo).port}/mcp`);
});
