import assert from 'node:assert/strict';
import { createMirroringFetch, withMcpHeaders } from 'mcp-headers/fetch';
import { inTurns, micros, row, section, timed } from './measure.js';
import { startServer } from './start-server.js';
import { fetchHandler, type Sample, tools, validSamples } from './workload.js';

const valid = validSamples.slice(0, 200);

function timing(send: (sample: Sample) => Promise<Response>) {
  return timed(valid.length, async () => {
    for (const sample of valid) assert.ok('result' in ((await (await send(sample)).json()) as object));
  });
}

const url = await startServer('node-guarded');
const toRequest = ({ lines, text }: Sample) =>
  new Request(url, { method: 'POST', headers: lines, body: text });
const guarded = withMcpHeaders(fetchHandler, { tools });

let listing: Response | undefined = Response.json({ jsonrpc: '2.0', id: 0, result: { tools } });
const mirroring = createMirroringFetch({ fetch: async (...request) => listing ?? fetch(...request) });
const list = { id: 0, method: 'tools/list', params: { _meta: valid[0]?.message.params._meta } };
await mirroring(url, { method: 'POST', body: JSON.stringify(list) });
listing = undefined;

const time = await inTurns({
  handler: timing((sample) => fetchHandler(toRequest(sample))),
  guarded: timing((sample) => guarded(toRequest(sample))),
  cloned: timing(async (sample) => {
    const request = toRequest(sample);
    await request.clone().json();
    return fetchHandler(request);
  }),
  rebuilt: timing(async (sample) => {
    const request = toRequest(sample);
    return fetchHandler(new Request(request, { method: 'POST', body: await request.text() }));
  }),
  fetch: timing(({ lines, text }) => {
    JSON.parse(text);
    return fetch(url, { method: 'POST', headers: lines.slice(1), body: text });
  }),
  mirroring: timing(({ lines, text }) =>
    mirroring(url, { method: 'POST', headers: lines.slice(1, 6), body: text }),
  ),
});

section('Fetch wrappers, one request at a time', 'Wrapper', 'Without', 'With', 'Added');
for (const [name, without, withIt] of [
  ['mirroring fetch, over loopback', time.fetch, time.mirroring],
  ['Fetch guard, in process', time.handler, time.guarded],
  ['`request.clone().json()` alone, in process', time.handler, time.cloned],
  ['reading the body into a new `Request` alone', time.handler, time.rebuilt],
] as const) {
  row(name, micros(without), micros(withIt), `${Math.round((100 * withIt) / without - 100)}%`);
}
