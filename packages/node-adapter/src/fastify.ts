import { Readable } from 'node:stream';
import { createGuard, type GuardOptions } from 'mcp-headers';
import { type NodeRequest, readAndCheck } from './read-request.js';
import { verdicts } from './verdicts.js';

// These stand in for Fastify's types, so that the package needs no Fastify to compile against.
export interface FastifyRequestLike {
  readonly raw: NodeRequest;
  readonly headers: NodeRequest['headers'];
  body: unknown;
}

interface FastifyReplyLike {
  code(status: number): { type(type: string): { send(body: string): unknown } };
}

export interface FastifyLike {
  readonly initialConfig: { readonly bodyLimit?: number };
  addHook(name: string, hook: (...parameters: never[]) => void): unknown;
}

type Payload = Readable & { receivedEncodedLength?: number | undefined };

const FASTIFY_DEFAULT_BODY_LIMIT = 1024 * 1024;

function register(app: FastifyLike, options: GuardOptions<FastifyRequestLike>): void {
  const guard = createGuard(options);
  const messages = new WeakMap<FastifyRequestLike, unknown>();

  app.addHook('onRoute', (route: { bodyLimit?: number }) => {
    if (app.initialConfig.bodyLimit !== FASTIFY_DEFAULT_BODY_LIMIT) return;
    route.bodyLimit ??= Math.ceil(Math.min(guard.maxBodyBytes, Number.MAX_SAFE_INTEGER));
  });

  app.addHook(
    'preParsing',
    (
      request: FastifyRequestLike,
      reply: FastifyReplyLike,
      payload: Payload,
      done: (error?: null, next?: Payload) => void,
    ) => {
      if (request.raw.method !== 'POST') {
        for (const key of [request, request.raw]) verdicts.set(key);
        return done();
      }
      readAndCheck(guard, request, request.raw, payload, ({ refusal, verdict, message }, bytes) => {
        if (refusal) {
          reply.code(refusal.status).type('application/json').send(JSON.stringify(refusal.response));
          return;
        }
        for (const key of [request, request.raw]) verdicts.set(key, verdict);
        messages.set(request, message);
        const replay: Payload = Readable.from([bytes], { objectMode: false });
        replay.receivedEncodedLength = payload.receivedEncodedLength;
        done(null, replay);
      });
    },
  );

  // The parser of another content type could read the same bytes as another message.
  app.addHook('preValidation', (request: FastifyRequestLike, _reply: unknown, done: () => void) => {
    if (messages.has(request)) request.body = messages.get(request);
    done();
  });
}

/**
 * A Fastify plugin that guards every POST route of the scope in which it is registered.
 *
 * @example
 * await app.register(fastifyMcpHeaders, { tools });
 */
export const fastifyMcpHeaders = /* @__PURE__ */ Object.assign(
  // Async, so that an invalid tool rejects `register` and `ready`.
  async (app: FastifyLike, options: GuardOptions<FastifyRequestLike>): Promise<void> =>
    register(app, options),
  { [Symbol.for('skip-override')]: true, [Symbol.for('fastify.display-name')]: 'mcp-headers' },
);
