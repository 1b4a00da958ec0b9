import type { ServerResponse } from 'node:http';
import type { Readable } from 'node:stream';
import type { GuardOutcome } from 'mcp-headers';
import { BodyPeek } from './body-peek.js';
import { createInspector } from './inspector.js';
import type { NodeGuardOptions } from './list-from.js';
import type { NodeRequest } from './request.js';
import { isClosed } from './response.js';
import { verdicts } from './verdicts.js';

// These stand in for Fastify's types, so that the package needs no Fastify to compile against.
export interface FastifyRequestLike {
  readonly raw: NodeRequest;
  readonly headers: NodeRequest['headers'];
  body: unknown;
}

interface FastifyReplyLike {
  readonly raw: ServerResponse;
  code(status: number): unknown;
  header(name: string, value: string): unknown;
  send(body: string): unknown;
}

type JsonParser = (
  request: FastifyRequestLike,
  text: string,
  done: (error: Error | null, body?: unknown) => void,
) => void;

export interface FastifyLike {
  readonly initialConfig: { readonly onProtoPoisoning?: string; readonly onConstructorPoisoning?: string };
  addHook(name: string, hook: (...parameters: never[]) => void): unknown;
  getDefaultJsonParser(onProtoPoisoning: never, onConstructorPoisoning: never): unknown;
}

function register(app: FastifyLike, options: NodeGuardOptions<FastifyRequestLike>): void {
  const inspect = createInspector(options);
  const { onProtoPoisoning, onConstructorPoisoning } = app.initialConfig;
  const parseJson = app.getDefaultJsonParser(
    onProtoPoisoning as never,
    onConstructorPoisoning as never,
  ) as JsonParser;
  const ofOtherTypes = new WeakMap<FastifyRequestLike, Buffer>();

  app.addHook(
    'preParsing',
    (request: FastifyRequestLike, reply: FastifyReplyLike, payload: Readable, done: () => void) => {
      const { raw } = request;
      const peek = new BodyPeek(payload, raw);
      const finish = (outcome: GuardOutcome) => {
        if (outcome.reply) {
          peek.discard();
          reply.code(outcome.reply.status);
          for (const [name, value] of outcome.reply.headers) reply.header(name, value);
          return void reply.send(outcome.reply.body);
        }
        if (isClosed(reply.raw)) return;
        for (const key of [request, raw]) verdicts.set(key, outcome.verdict);
        const isJsonType = /^[^;]*[/+]json/i.test(request.headers['content-type'] ?? '');
        if (peek.bytes && outcome.message !== undefined && !isJsonType) ofOtherTypes.set(request, peek.bytes);
        peek.handOver(reply.raw);
        done();
      };
      const onParsed = (message: unknown) => (request.body = message);
      // Another stream than the request's own is one that a plugin has decoded.
      void inspect(request, raw, peek, { isDecoded: payload !== raw, onParsed }).then(finish);
    },
  );

  // The parser of another content type could read the same bytes as another message.
  app.addHook(
    'preValidation',
    (request: FastifyRequestLike, _reply: unknown, done: (error?: Error | null) => void) => {
      const bytes = ofOtherTypes.get(request);
      if (!bytes) return done();
      parseJson(request, bytes.toString(), (error, body) => {
        request.body = body;
        done(error);
      });
    },
  );
}

/**
 * A Fastify plugin that guards every route of the scope in which it is registered.
 *
 * @example
 * await app.register(fastifyMcpHeaders, { listFrom: handler });
 */
export const fastifyMcpHeaders = /* @__PURE__ */ Object.assign(
  // Async, so that an invalid tool rejects `register` and `ready`.
  async (app: FastifyLike, options: NodeGuardOptions<FastifyRequestLike>): Promise<void> =>
    register(app, options),
  { [Symbol.for('skip-override')]: true, [Symbol.for('fastify.display-name')]: 'mcp-headers' },
);
