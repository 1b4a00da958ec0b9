import assert from 'node:assert/strict';
import { createMirroringFetch, withMcpHeaders } from 'mcp-headers/fetch';
import { fetchHandler, reparsingHandler } from './handlers.js';
import { inTurns, micros, row, section, timed } from './measure.js';
import { startServer } from './start-server.js';
import { largeSamples, type Sample, tools, validSamples } from './workload.js';

type Send = (sample: Sample) => Promise<Response>;

const valid = validSamples.slice(0, 100);

function timing(batch: Sample[], send: Send) {
  return timed(batch.length, async () => {
    for (const sample of batch) assert.ok('result' in ((await (await send(sample)).json()) as object));
  });
}

const url = await startServer('node-guarded');
const toRequest = ({ lines, text }: Sample) =>
  new Request(url, { method: 'POST', headers: lines, body: text });

let listing: Response | undefined = Response.json({ jsonrpc: '2.0', id: 0, result: { tools } });
const mirroring = createMirroringFetch({ fetch: async (...request) => listing ?? fetch(...request) });
const list = { id: 0, method: 'tools/list', params: { _meta: valid[0]?.message.params._meta } };
await mirroring(url, { method: 'POST', body: JSON.stringify(list) });
listing = undefined;

const inProcess =
  (handler: (request: Request) => Promise<Response>): Send =>
  (sample) =>
    handler(toRequest(sample));

const PAIRS: Record<string, [without: Send, withIt: Send]> = {
  'mirroring fetch, over loopback': [
    ({ lines, text }) => {
      JSON.parse(text);
      return fetch(url, { method: 'POST', headers: lines.slice(1), body: text });
    },
    ({ lines, text }) => mirroring(url, { method: 'POST', headers: lines.slice(1, 6), body: text }),
  ],
  'Fetch guard, handler calls `json()`': [
    inProcess(fetchHandler),
    inProcess(withMcpHeaders(fetchHandler, { tools })),
  ],
  'Fetch guard, handler parses `text()`': [
    inProcess(reparsingHandler),
    inProcess(withMcpHeaders(reparsingHandler, { tools })),
  ],
  '`request.clone()` alone': [inProcess(fetchHandler), inProcess((request) => fetchHandler(request.clone()))],
};

section('Fetch wrappers, one request at a time', 'Wrapper', 'Body', 'Without', 'With', 'Added');
for (const [name, [bare, wrapped]] of Object.entries(PAIRS)) {
  for (const [size, batch] of Object.entries({ '0.4 KB': valid, '64 KB': largeSamples })) {
    const { without, withIt } = await inTurns({
      without: timing(batch, bare),
      withIt: timing(batch, wrapped),
    });
    row(name, size, micros(without), micros(withIt), `${Math.round((100 * withIt) / without - 100)}%`);
  }
}
