import assert from 'node:assert/strict';
import { AsyncLocalStorage } from 'node:async_hooks';
import { execFileSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { call, sqlTool, withRegion } from '../../core/test/support/requests.js';
import { closeServers, listen } from '../../core/test/support/sockets.js';
import { connected, rawCall } from './support/raw-call.js';
import { STACKS } from './support/stacks.js';

test.after.each(closeServers);

const REGIONS = ['us', 'eu', 'ap'];

/** Notes each lookup and each run of the handler, with the context that it finds. */
function observed() {
  const context = new AsyncLocalStorage();
  const steps = [];
  const note = (step) => steps.push(`${step} ${String(context.getStore())}`);
  return { context, steps, note, tools: () => (note('check'), sqlTool()) };
}

const IN_STEP = ['check', 'run'].flatMap((step) => REGIONS.map((region) => `${step} ${region}`));

test('the Fetch guard takes requests of one turn through each step together, each in its own context', async () => {
  const { context, steps, note, tools } = observed();
  const guarded = withMcpHeaders(() => (note('run'), new Response()), { tools });
  const send = (region) =>
    guarded(new Request('http://localhost', { method: 'POST', headers: withRegion(region) }), {
      parsedBody: call({ region }),
    });
  // Like a socket's, each of these callbacks has its promises run before the next one.
  await Promise.all(
    REGIONS.map(
      (region) => new Promise((done) => setImmediate(() => done(context.run(region, send, region)))),
    ),
  );
  assert.deepEqual(steps, IN_STEP);
});

test('so does the Node guard', async () => {
  const { context, steps, note, tools } = observed();
  const guard = mcpHeaders({ tools });
  const server = createServer((req, res) =>
    context.run(req.headers['mcp-param-region'], guard, req, res, () => (note('run'), res.end())),
  );
  const url = await listen(server);
  const sockets = [];
  for (const _ of REGIONS) sockets.push((await Promise.all([connected(url), once(server, 'connection')]))[0]);
  for (const [at, socket] of sockets.entries()) socket.write(rawCall(REGIONS[at]));
  await Promise.all(sockets.map((socket) => text(socket)));
  assert.deepEqual(new Set(steps), new Set(IN_STEP));
  assert.ok(steps.slice(0, REGIONS.length).every((step) => step.startsWith('check')));
});

for (const stack of Object.keys(STACKS).filter((name) => name !== 'node:http2')) {
  test(`${stack}: a client that hangs up behind its request does not lose it`, async () => {
    const events = new EventEmitter();
    const server = await STACKS[stack]({ tools: [sqlTool()] }, (_req, _res, body) =>
      events.emit('run', body),
    );
    (await connected(await listen(server))).end(rawCall('us'));
    assert.deepEqual(await once(events, 'run'), [call({ region: 'us' })]);
  });
}

test('timers that a test has faked, even before the import, stall no request', () => {
  const program = `
    import { syncBuiltinESMExports } from 'node:module';
    import { mock } from 'node:test';
    mock.timers.enable();
    syncBuiltinESMExports();
    const { withMcpHeaders } = await import('mcp-headers/fetch');
    const guarded = withMcpHeaders(() => new Response('ran'), { tools: [] });
    console.log(await (await guarded(new Request('http://localhost', { method: 'POST', body: '{}' }))).text());`;
  const args = ['--no-warnings', '--input-type=module', '--eval', program];
  assert.match(execFileSync(process.execPath, args, { encoding: 'utf8', timeout: 30_000 }), /^ran$/m);
});

test.run();
