// 100,000 good, bad and aborted requests and 1,000 open streams through the proxy, while its upstream restarts.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { Agent, createServer, type IncomingMessage, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { answer } from '../bench/handlers.js';
import { row, section } from '../bench/measure.js';
import { BIN } from '../bench/run-node.js';
import { start } from '../bench/start-server.js';
import { freePort } from '../bench/system.js';
import { tools } from '../bench/workload.js';
import { pick } from './mutate.js';
import { MAX_BODY_BYTES, MIX, send } from './traffic.js';

const ROUNDS = 10;
const REQUESTS_A_ROUND = 10_000;
const STREAMS = 1000;
const CONNECTIONS = 16;
const MAX_GROWTH = 1.2;

const seen = new Set<unknown>();
const counts = { good: 0, answered: 0, whileDown: 0, badForwarded: 0, twice: 0, streams: 0 };

const upstream = createServer((req, res) => {
  if (req.method === 'GET') {
    counts.streams++;
    return void res
      .on('close', () => counts.streams--)
      .writeHead(200, { 'Content-Type': 'text/event-stream' })
      .write(': open\n\n');
  }
  if (req.headers['mcp-method'] === 'tools/call') {
    const id = String(req.headers['x-request-id']);
    if (!id.startsWith('good')) counts.badForwarded++;
    if (seen.has(id)) counts.twice++;
    seen.add(id);
  }
  readText(req).then(
    (body) => res.end(JSON.stringify(answer(JSON.parse(body), tools))),
    () => {},
  );
});

const [upstreamPort, port] = [await freePort(), await freePort()];
const listen = () => once(upstream.listen(upstreamPort, '127.0.0.1'), 'listening');
await listen();
const options = [
  '--upstream',
  `http://127.0.0.1:${upstreamPort}/mcp`,
  '--listen',
  `${port}`,
  '--max-body-bytes',
  `${MAX_BODY_BYTES}`,
];
const { url, pid } = await start(process.execPath, [BIN, 'proxy', ...options], port);
const agent = new Agent({ keepAlive: true });
const megabytes = () =>
  Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))?.[1]) / 1000;

async function openStreams(): Promise<IncomingMessage[]> {
  const streams: IncomingMessage[] = [];
  while (streams.length < STREAMS) {
    const [response] = (await once(request(url, { agent: false }).end(), 'response')) as [IncomingMessage];
    streams.push(response.on('error', () => {}).resume());
  }
  assert.equal(counts.streams, STREAMS);
  return streams;
}

let restarts = 0;

/** Odd while the upstream is down. */
async function restart(): Promise<void> {
  restarts++;
  upstream.close().closeAllConnections();
  await sleep(100);
  await listen();
  await sleep(100);
  restarts++;
}

async function client(left: { count: number }): Promise<void> {
  while (left.count > 0) {
    if (left.count-- === REQUESTS_A_ROUND / 2) void restart();
    const [kind, before] = [pick(MIX), restarts];
    const { status, expected } = await send(url, agent, kind);
    const metRestart = status === 502 && (before % 2 === 1 || before !== restarts);
    if (!metRestart) assert.equal(status, expected, kind);
    if (kind !== 'good') continue;
    counts.good++;
    counts[metRestart ? 'whileDown' : 'answered']++;
  }
}

const memory: number[] = [];
while (memory.length < ROUNDS) {
  const streams = await openStreams();
  const left = { count: REQUESTS_A_ROUND };
  await Promise.all(Array.from({ length: CONNECTIONS }, () => client(left)));
  assert.ok(streams.every(({ destroyed }) => destroyed));
  memory.push(megabytes());
}
for (const stream of await openStreams()) stream.destroy();
await sleep(1000);
agent.destroy();
upstream.close().closeAllConnections();

section(
  'The proxy',
  'Good answered',
  '502 while down',
  'Bad forwarded',
  'Sent twice',
  'Streams left open',
  'MB after each round',
);
row(
  `${counts.answered} of ${counts.good}`,
  ...[counts.whileDown, counts.badForwarded, counts.twice, counts.streams].map(String),
  memory.map(Math.round).join(' '),
);
assert.deepEqual([counts.badForwarded, counts.twice, counts.streams], [0, 0, 0]);
assert.ok(Math.max(...memory.slice(ROUNDS / 2)) < Math.max(...memory.slice(0, ROUNDS / 2)) * MAX_GROWTH);
