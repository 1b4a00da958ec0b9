import assert from 'node:assert/strict';
import { resolve } from 'node:path';
import { test } from 'uvu';
import { file, report } from '../../packages/cli/test/support/cli.js';
import { BODY_READERS } from '../../packages/core/test/support/body-readers.js';
import { sendLines } from '../../packages/node-adapter/test/support/send-lines.js';
import { assertVectorResults, bundle, VECTORS } from './support/bundle.js';
import { freePort, NODE_22, whileServing } from './support/programs.js';

function script(name, main, platform?) {
  return file(`${name}.mjs`, bundle(`import { handle } from './self-test.ts'; ${main}`, platform));
}

function onNode(node, port) {
  const main = `import { serve } from '@hono/node-server';
    serve({ fetch: handle, port: ${port}, hostname: '127.0.0.1', overrideGlobalObjects: false });`;
  return [node, script('node', main, 'node')];
}

const RUNTIMES = {
  'this Node': (port) => onNode(process.execPath, port),
  'Node 22': (port) => onNode(NODE_22, port),
  Bun: (port) => [
    resolve('interop/node_modules/bun/bin/bun.exe'),
    script('bun', `Bun.serve({ fetch: handle, port: ${port}, hostname: '127.0.0.1' });`),
  ],
  Deno: (port) => [
    resolve('interop/node_modules/deno/deno'),
    'run',
    '--allow-net=127.0.0.1',
    script('deno', `Deno.serve({ port: ${port}, hostname: '127.0.0.1' }, handle);`),
  ],
  workerd: (port) => [
    NODE_22,
    'interop/test/support/workerd.mjs',
    script('worker', 'export default { fetch: handle };'),
    port,
  ],
};

const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };

async function assertBodiesReadAlike(url) {
  for (const padding of ['', 'é'.repeat(200_000)]) {
    const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'ping', params: { padding } });
    // A reader that leaves the body unread may cost the connection.
    const init = { method: 'POST', body, headers: { Connection: 'close' } };
    const read = async (path) => (await fetch(new URL(path, url), init)).json();
    for (const reader of Object.keys(BODY_READERS)) {
      assert.deepEqual(await read(`/guarded/${reader}`), await read(`/bare/${reader}`), reader);
    }
  }
}

for (const [name, command] of Object.entries(RUNTIMES)) {
  test(`${name} passes every vector, and its Fetch guard leaves bodies readable and passes the probe`, async () => {
    const port = await freePort();
    const use = async (url) => {
      const response = await fetch(new URL('/vectors', url), { method: 'POST', body: VECTORS });
      assertVectorResults(await response.text());
      await assertBodiesReadAlike(url);
      for (const endpoint of [url, new URL('/parsed', url).href]) {
        const { cases } = await report(['probe', endpoint, '--tool', 'execute_sql']);
        assert.ok(cases.length > 100);
        assert.deepEqual(
          cases.filter(({ result }) => result !== 'pass').map((each) => `${each.name}: ${each.message}`),
          [],
        );
      }
      const legacy = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'prompts/get', params: { name: 'é' } });
      assert.equal((await sendLines(url, [['Mcp-Name', '\xc3\xa9']], legacy)).status, 404);
    };
    await whileServing(port, command(port), use, { env });
  });
}

test.run();
