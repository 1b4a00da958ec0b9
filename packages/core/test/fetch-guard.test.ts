import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { getVerdict, withMcpHeaders } from 'mcp-headers/fetch';
import { test } from 'uvu';
import { BODY_READERS } from './support/body-readers.js';
import { call, marked, sqlTool, withRegion } from './support/requests.js';
import { closeServers, refusalOf } from './support/sockets.js';

const us = JSON.stringify(call({ region: 'us' }));
const request = (headers, body = us, init = {}) =>
  new Request('http://localhost/mcp', { method: 'POST', headers, body, duplex: 'half', ...init });

function guarded(options = {}) {
  const seen = [];
  const handler = (each, ...rest) => {
    seen.push([each, ...rest]);
    return new Response('ran');
  };
  return { seen, fetch: withMcpHeaders(handler, { tools: [sqlTool()], ...options }) };
}

test('the handler gets the same request, with the other arguments', async () => {
  const { seen, fetch } = guarded();
  const sent = request(withRegion('us'));
  await fetch(sent, 'env');
  assert.equal(seen[0][0], sent);
  assert.equal(seen[0][1], 'env');
});

for (const [name, read] of Object.entries(BODY_READERS)) {
  test(`the body reads as it does without the guard: ${name}`, async () => {
    const sent = request(withRegion('us'));
    assert.equal((await guarded().fetch(sent)).status, 200);
    assert.deepEqual(await read(sent), await read(request({})));
  });
}

test('in report-only mode, json() still fails on a body that is not JSON', async () => {
  const sent = request(withRegion('us'), '{');
  assert.equal((await guarded({ reportOnly: true }).fetch(sent)).status, 200);
  await assert.rejects(sent.json(), SyntaxError);
});

test('the verdict cannot be changed, and an unguarded request has none', async () => {
  const sent = request(withRegion('us'));
  assert.throws(() => getVerdict(sent), /did not pass through/);
  await guarded().fetch(sent);
  getVerdict(sent).params.set('Region', 'eu');
  await guarded({ tools: [], unknownTool: 'allow' }).fetch(sent);
  assert.deepEqual(getVerdict(sent), { ok: true, verified: true, params: new Map([['Region', 'us']]) });
});

test('no Content-Type or Content-Encoding gets past the check', async () => {
  const { seen, fetch } = guarded();
  const lying = request({ ...withRegion('eu'), 'Content-Type': 'image/png' });
  assert.deepEqual(await refusalOf(await fetch(lying)), [400, -32020, 'header-mismatch']);
  const zipped = request({ ...withRegion('eu'), 'Content-Encoding': 'gzip' }, gzipSync(us));
  assert.deepEqual(await refusalOf(await fetch(zipped)), [415, -32600, 'body-encoded']);
  assert.deepEqual(await refusalOf(await fetch(request(withRegion('us'), null))), [
    400,
    -32700,
    'body-unparsable',
  ]);
  assert.equal(seen.length, 0);
});

test('a consumed body is an error, unless it comes as parsedBody', async () => {
  const { seen, fetch } = guarded({ onReject() {} });
  const used = request(withRegion('us'));
  const parsedBody = await used.json();
  assert.deepEqual(await refusalOf(await fetch(used)), [500, -32603, 'body-unavailable']);
  assert.equal((await fetch(request(withRegion('us')), { parsedBody: call({ region: 'eu' }) })).status, 400);
  assert.equal(seen.length, 0);
  assert.equal((await fetch(used, { parsedBody })).status, 200);
});

test('an endless or broken upload is refused', async () => {
  const { seen, fetch } = guarded();
  const endless = new ReadableStream({ pull: (controller) => controller.enqueue(new Uint8Array(1 << 16)) });
  assert.deepEqual(await refusalOf(await fetch(request({}, endless))), [413, -32600, 'body-too-large']);
  const broken = new ReadableStream({ pull: (controller) => controller.error(new Error('reset')) });
  assert.deepEqual(await refusalOf(await fetch(request({}, broken))), [400, -32600, 'body-incomplete']);
  assert.equal(seen.length, 0);
});

test('the limit is exact, also for a body that comes a byte at a time', async () => {
  const drip = () => ReadableStream.from([...Buffer.from(us)].map((byte) => Uint8Array.of(byte)));
  assert.equal(
    (await guarded({ maxBodyBytes: us.length }).fetch(request(withRegion('us'), drip()))).status,
    200,
  );
  assert.equal(
    (await guarded({ maxBodyBytes: us.length - 1 }).fetch(request(withRegion('us'), drip()))).status,
    413,
  );
});

test('a lookup gets the name and request, and is spared legacy calls', async () => {
  const tools = async (name, each) =>
    each.headers.get('user') === 'a' && name === 'sql' ? sqlTool() : undefined;
  const { fetch } = guarded({ tools });
  assert.equal((await fetch(request({ ...withRegion('us'), user: 'a' }))).status, 200);
  assert.deepEqual(await refusalOf(await fetch(request({ ...withRegion('us'), user: 'b' }))), [
    400,
    -32602,
    'tool-unknown',
  ]);
  const legacy = JSON.stringify({ id: 1, method: 'tools/call', params: { name: 'sql' } });
  assert.equal((await guarded({ tools: assert.fail }).fetch(request({}, legacy))).status, 200);
});

test('a lookup that throws gives 500 without its message, even in report-only mode', async () => {
  const causes = [];
  const error = new Error('secret');
  const onReject = (_refusal, _request, cause) => causes.push(cause);
  const { seen, fetch } = guarded({ tools: () => Promise.reject(error), reportOnly: true, onReject });
  const response = await fetch(request(withRegion('us')));
  assert.equal(response.status, 500);
  assert.doesNotMatch(await response.text(), /secret/);
  assert.deepEqual([seen, causes], [[], [error]]);
});

test('report-only mode reports, and lets the request through with its refusal', async () => {
  const reported = [];
  const { fetch } = guarded({
    reportOnly: true,
    onReject: ({ problems }) => reported.push(problems[0].rule),
  });
  const sent = request(withRegion('eu'));
  assert.equal((await fetch(sent)).status, 200);
  assert.deepEqual(reported, ['header-mismatch']);
  assert.equal(getVerdict(sent).ok, false);
});

test('other methods pass, unverified', async () => {
  const sent = new Request('http://localhost/mcp');
  assert.equal((await guarded().fetch(sent)).status, 200);
  assert.equal(getVerdict(sent).verified, false);
});

test('bad options throw at start-up', () => {
  assert.throws(
    () => guarded({ tools: [{ name: 'a', inputSchema: { properties: { a: marked('') } } }] }),
    /annotation-empty/,
  );
  assert.throws(() => guarded({ tools: undefined }), /tools is required/);
  assert.throws(() => guarded({ maxBodyBytes: '4mb' }), /maxBodyBytes/);
});

test.after(closeServers);
test.run();
