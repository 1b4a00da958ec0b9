// 100,000 good, bad and aborted requests to each guard, over loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { onlyAnswering } from '../bench/handlers.js';
import { row, section } from '../bench/measure.js';
import { type Sample, tools, validSamples } from '../bench/workload.js';
import { pick } from './mutate.js';
import { MAX_BODY_BYTES, MIX, send } from './traffic.js';

const REQUESTS = 100_000;
const CONNECTIONS = 16;
const MAX_GROWTH_MB = 3;
const options = { tools, maxBodyBytes: MAX_BODY_BYTES };

async function heldMegabytes(): Promise<number> {
  for (let round = 0; round < 3; round++) {
    await sleep(300);
    gc?.();
  }
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 1e6;
}

async function soak(
  name: string,
  guarded: (onHandled: (id: unknown) => void) => RequestListener,
): Promise<void> {
  const counts = { good: 0, handled: 0, wronglyHandled: 0 };
  const server = createServer(
    guarded((id) => counts[String(id).startsWith('good') ? 'handled' : 'wronglyHandled']++),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const agent = new Agent({ keepAlive: true });

  async function sendMany(count: number): Promise<number> {
    const client = async () => {
      while (count-- > 0) {
        const kind = pick(MIX);
        if (kind === 'good') counts.good++;
        const { status, expected } = await send(
          `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
          agent,
          kind,
        );
        assert.equal(status, expected, kind);
      }
    };
    await Promise.all(Array.from({ length: CONNECTIONS }, client));
    return heldMegabytes();
  }

  const early = await sendMany(REQUESTS / 5);
  const late = await sendMany(REQUESTS - REQUESTS / 5);
  agent.destroy();
  server.close();
  row(
    name,
    `${counts.handled} of ${counts.good}`,
    String(counts.wronglyHandled),
    `${early.toFixed(1)} MB`,
    `${late.toFixed(1)} MB`,
  );
  assert.ok(counts.handled === counts.good && counts.wronglyHandled === 0 && late - early < MAX_GROWTH_MB);
}

section(
  '100,000 mixed requests',
  'Guard',
  'Good ones handled',
  'Bad ones handled',
  'Held after 20,000',
  'After all',
);
await soak('Node', (onHandled) => {
  const guard = mcpHeaders(options);
  return (req, res) => guard(req, res, () => (onHandled(req.headers['x-request-id']), res.end()));
});
await soak('Fetch', (onHandled) => {
  const guarded = withMcpHeaders(
    (incoming) => (onHandled(incoming.headers.get('x-request-id')), new Response()),
    options,
  );
  const listener = getRequestListener((incoming) => guarded(incoming), { overrideGlobalObjects: false });
  return (req, res) => void listener(req, res);
});

section(
  'Different callers, each with a token of 1 KB and 100 tools',
  'Listings',
  'Callers',
  'Held',
  'Once they have expired',
);
for (const isEqual of [true, false]) {
  const handler = (request: Request, parsed?: object) =>
    onlyAnswering(isEqual ? tools : [...tools, { name: request.headers.get('user') ?? '' }])(request, parsed);
  const guarded = withMcpHeaders(handler, { passParsedBody: true });
  const { lines, text } = validSamples[0] as Sample;
  const callAs = (user: number) =>
    guarded(
      new Request('http://localhost/mcp', {
        method: 'POST',
        body: text,
        headers: [...lines, ['User', `${user}`], ['Cookie', `${user}`.padEnd(1000, '.')]],
      }),
    );
  const before = await heldMegabytes();
  for (let user = 0; user < 10_000; user++) assert.equal((await callAs(user)).status, 200);
  const held = (await heldMegabytes()) - before;
  await sleep(31_000);
  const left = (await heldMegabytes()) - before;
  row(isEqual ? 'equal' : 'all different', '10,000', `${held.toFixed(1)} MB`, `${left.toFixed(1)} MB`);
  assert.ok(held < 100 && left < MAX_GROWTH_MB && (await callAs(0)).ok);
}
