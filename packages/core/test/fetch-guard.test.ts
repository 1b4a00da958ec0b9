import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { getVerdict, withMcpHeaders } from 'mcp-headers/fetch';
import { test } from 'uvu';
import { z } from 'zod';
import { BODY_READERS } from './support/body-readers.js';
import { CALL_HEADERS, call, marked, sqlTool, withRegion } from './support/requests.js';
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
  assert.throws(() => guarded({ tools: undefined, varyBy: 'Authorization' }), /varyBy/);
  assert.throws(() => guarded({ maxBodyBytes: '4mb' }), /maxBodyBytes/);
});

const legacyCall = JSON.stringify({
  id: 1,
  method: 'tools/call',
  params: { name: 'sql', arguments: { region: 'us' } },
});

test('a legacy call is looked up only if it has a parameter header to check', async () => {
  const lying = () => request({ 'Mcp-Param-Region': 'eu' }, legacyCall);
  assert.deepEqual(await refusalOf(await guarded({ tools: sqlTool }).fetch(lying())), [
    400,
    -32020,
    'header-mismatch',
  ]);
  assert.equal((await guarded({ tools: assert.fail, legacy: 'pass' }).fetch(lying())).status, 200);
  assert.equal(
    (await guarded({ tools: assert.fail }).fetch(request({ 'Mcp-Name': 'sql' }, legacyCall))).status,
    200,
  );
});

test('a lookup may return a library schema, which is converted once', async () => {
  const schema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) });
  let conversions = 0;
  const input = (options) => (conversions++, schema['~standard'].jsonSchema.input(options));
  const inputSchema = { '~standard': { jsonSchema: { input } } };
  const { fetch } = guarded({ tools: (name) => ({ name, inputSchema }) });
  const statuses = [];
  for (const region of ['us', 'eu', 'us']) statuses.push((await fetch(request(withRegion(region)))).status);
  assert.deepEqual([statuses, conversions], [[200, 400, 200], 1]);
});

for (const passParsedBody of [false, true]) {
  const mode = passParsedBody ? 'passing the body on' : 'leaving the body readable';

  test(`${mode}: any method with a body and a mirrored header is checked`, async () => {
    const { seen, fetch } = guarded({ passParsedBody });
    for (const method of ['PUT', 'DELETE', 'PATCH'])
      assert.equal((await fetch(request(withRegion('eu'), us, { method }))).status, 400);
    const hidden = request({ ...withRegion('eu'), 'Content-Length': '9' }, null, { method: 'GET' });
    assert.equal((await fetch(hidden)).status, 400);
    assert.equal(seen.length, 0);
    for (const [headers, body] of [
      [withRegion('us'), us],
      [{}, 'not JSON'],
      [CALL_HEADERS, ''],
      [CALL_HEADERS, null],
    ])
      assert.equal((await fetch(request(headers, body, { method: 'DELETE' }))).status, 200);
  });

  test(`${mode}: only UTF-8 without an encoding is taken`, async () => {
    const status = async (headers, body = us) =>
      (await guarded({ passParsedBody }).fetch(request(headers, body))).status;
    const typed = (parameters) => ({ 'Content-Type': `application/json; ${parameters}` });
    for (const headers of [
      { 'Content-Encoding': 'Identity' },
      typed('charset=UTF-8'),
      typed('charset="utf-8"; a=b'),
    ])
      assert.equal(await status({ ...withRegion('us'), ...headers }), 200);
    for (const parameters of [
      'charset=utf-7',
      'CHARSET="UTF-16"',
      'charset=utf-8; charset=utf-7',
      'charset=utf-8x',
    ])
      assert.equal(await status({ ...withRegion('us'), ...typed(parameters) }), 415);
    assert.equal(await status(typed('charset=ISO-8859-1'), legacyCall), 200);
    const latin1 = Buffer.from(us.replace('"us"', '"us","query":"\xe9"'), 'latin1');
    assert.equal(await status({ ...withRegion('us'), 'Content-Length': latin1.length }, latin1), 400);
  });

  test(`${mode}: the limit holds whatever Content-Length says`, async () => {
    const { fetch } = guarded({ passParsedBody, maxBodyBytes: us.length - 1 });
    for (const length of [{}, { 'Content-Length': 5 }, { 'Content-Length': us.length }])
      assert.equal((await fetch(request({ ...withRegion('us'), ...length }))).status, 413);
    assert.equal((await fetch(request(withRegion('us')), { parsedBody: JSON.parse(us) })).status, 413);
  });
}

test('passParsedBody adds the message to the second argument, and only for a body', async () => {
  const { seen, fetch } = guarded({ passParsedBody: true, reportOnly: true });
  const options = { authInfo: 'a' };
  await fetch(request(withRegion('us')), options, 'third');
  await fetch(new Request('http://localhost/mcp'), options);
  await fetch(request(withRegion('us'), '{'), options);
  assert.deepEqual(seen[0].slice(1), [{ authInfo: 'a', parsedBody: JSON.parse(us) }, 'third']);
  assert.deepEqual(
    [seen[1][1], seen[2][1], await seen[2][0].text()],
    [{ authInfo: 'a' }, { authInfo: 'a' }, '{'],
  );
});

test.after(closeServers);
test.run();
