// 100,000 good, bad and aborted requests to each guard, over loopback.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { Agent, createServer, type IncomingMessage, type RequestListener, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { getRequestListener } from '@hono/node-server';
import { withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { row, section } from '../bench/measure.js';
import { type Sample, tools, validSamples } from '../bench/workload.js';
import { pick } from './mutate.js';

const REQUESTS = 100_000;
const CONNECTIONS = 16;
const MAX_GROWTH_MB = 3;
const options = { tools, maxBodyBytes: 10_000 };

const mirrored = ({ lines }: Sample) => lines.slice(6).flat();

/** Each gives the headers, the body and the status that must come back. */
const KINDS = {
  good: (sample) => [mirrored(sample), sample.text, 200],
  mismatch: (sample) => [mirrored(sample).with(-1, 'other'), sample.text, 400],
  missing: (sample) => [mirrored(sample).slice(0, -2), sample.text, 400],
  repeated: (sample) => [[...mirrored(sample), 'Mcp-Name', 'other'], sample.text, 400],
  unparsable: (sample) => [mirrored(sample), sample.text.slice(1), 400],
  oversized: (sample) => [mirrored(sample), sample.text.padEnd(12_000), 413],
  aborted: (sample) => [mirrored(sample), sample.text, undefined],
} satisfies Record<string, (sample: Sample) => [string[], string, number | undefined]>;

type Kind = keyof typeof KINDS;

const MIX = [...Object.keys(KINDS), 'good', 'good', 'good'] as Kind[];

async function send(port: number, agent: Agent, kind: Kind): Promise<void> {
  const [lines, body, status] = KINDS[kind](pick(validSamples));
  const headers = ['Host', 'localhost', 'X-Kind', kind, 'Transfer-Encoding', 'chunked', ...lines];
  const outgoing = request({ host: '127.0.0.1', port, agent, method: 'POST', headers });
  if (status === undefined) {
    // The whole body is sent, and only its last chunk is withheld.
    outgoing.on('error', () => {}).write(body, () => outgoing.destroy());
    return new Promise((done) => outgoing.on('close', done));
  }
  const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  await readText(response);
  assert.equal(response.statusCode, status, kind);
}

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
  guarded: (onHandled: (kind: unknown) => void) => RequestListener,
): Promise<void> {
  const counts = { good: 0, handled: 0, wronglyHandled: 0 };
  const server = createServer(guarded((kind) => counts[kind === 'good' ? 'handled' : 'wronglyHandled']++));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const agent = new Agent({ keepAlive: true });

  async function sendMany(count: number): Promise<number> {
    const client = async () => {
      while (count-- > 0) {
        const kind = pick(MIX);
        if (kind === 'good') counts.good++;
        await send((server.address() as AddressInfo).port, agent, kind);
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
  return (req, res) => guard(req, res, () => (onHandled(req.headers['x-kind']), res.end()));
});
await soak('Fetch', (onHandled) => {
  const guarded = withMcpHeaders(
    (incoming) => (onHandled(incoming.headers.get('x-kind')), new Response()),
    options,
  );
  const listener = getRequestListener((incoming) => guarded(incoming), { overrideGlobalObjects: false });
  return (req, res) => void listener(req, res);
});
