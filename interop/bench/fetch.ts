import assert from 'node:assert/strict';
import { createMirroringFetch } from 'mcp-headers/fetch';
import { inTurns, micros, row, section, timed } from './measure.js';
import { startServer } from './start-server.js';
import { largeSamples, type Sample, validSamples } from './workload.js';

function timing(batch: Sample[], send: (sample: Sample) => Promise<Response>) {
  return timed(batch.length, async () => {
    for (const sample of batch) assert.ok('result' in ((await (await send(sample)).json()) as object));
  });
}

const { url } = await startServer('node', 'parsed');
const mirroring = createMirroringFetch();

section('The mirroring fetch, one request at a time', 'Body', '`fetch`', 'Mirroring', 'Added');
for (const [size, batch] of Object.entries({ '0.4 KB': validSamples.slice(0, 100), '64 KB': largeSamples })) {
  const { without, withIt } = await inTurns({
    without: timing(batch, ({ lines, text }) =>
      fetch(url, { method: 'POST', headers: lines.slice(1), body: text }),
    ),
    withIt: timing(batch, ({ lines, text }) =>
      mirroring(url, { method: 'POST', headers: lines.slice(1, 6), body: text }),
    ),
  });
  row(size, micros(without), micros(withIt), `${Math.round((100 * withIt) / without - 100)}%`);
}
