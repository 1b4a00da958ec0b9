import { createServer } from 'node:http';
import { createServer as createHttp2Server } from 'node:http2';
import express5 from 'express';
import express4 from 'express4';
import Fastify from 'fastify';
import { fastifyMcpHeaders, mcpHeaders } from 'mcp-headers/node';

export { express4, express5, Fastify };

function plain(create) {
  return (options, handler) => {
    const guard = mcpHeaders(options);
    return create((req, res) => guard(req, res, () => handler(req, res, req.body)));
  };
}

function withExpress(express, order) {
  return (options, handler) => {
    const middleware = order(mcpHeaders(options), express.json({ limit: '8mb' }));
    return createServer(express().use(...middleware, (req, res) => handler(req, res, req.body)));
  };
}

const guardFirst = (guard, parser) => [guard, parser];
const parserFirst = (guard, parser) => [parser, guard];

/** Each makes a guarded server that calls `handler(req, res, body)`. */
export const STACKS = {
  'node:http': plain(createServer),
  'node:http2': plain(createHttp2Server),
  'Express 4': withExpress(express4, guardFirst),
  'Express 5': withExpress(express5, guardFirst),
  'Express 4, parser first': withExpress(express4, parserFirst),
  'Express 5, parser first': withExpress(express5, parserFirst),
  async Fastify(options, handler) {
    const app = Fastify({ bodyLimit: 8 << 20 });
    await app.register(fastifyMcpHeaders, options);
    app.all('/mcp', (request, reply) => void handler(request.raw, reply.hijack().raw, request.body));
    await app.ready();
    return app.server;
  },
};
