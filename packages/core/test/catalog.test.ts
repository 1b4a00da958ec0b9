// A guard without tools, before a handler whose listings the tests control.
import assert from 'node:assert/strict';
import { setImmediate } from 'node:timers/promises';
import { getVerdict, withMcpHeaders } from 'mcp-headers/fetch';
import { test } from 'uvu';
import { CALL_HEADERS, call, marked, sqlTool, withRegion } from './support/requests.js';
import { refusalOf } from './support/sockets.js';

const { now } = Date;
let skipped = 0;
test.before(() => void (Date.now = () => now() + skipped));
test.after(() => void (Date.now = now));

const unmarked = { name: 'sql', inputSchema: { properties: { region: { type: 'string' } } } };
const MISMATCH = [400, -32020, 'header-mismatch'];

/** `list` returns a listing's result, or a whole Response. */
function server(list = () => ({ tools: [sqlTool()] }), options = {}) {
  const state = { list, listings: [], calls: [] };
  const guarded = withMcpHeaders(
    async (request, ...rest) => {
      const message = await request.json();
      if (!message.method.endsWith('/list')) {
        state.calls.push(getVerdict(request));
        return new Response('ran');
      }
      state.listings.push({ message, headers: Object.fromEntries(request.headers), rest, url: request.url });
      const result = await Promise.resolve(state.list(message, request, ...rest));
      return result instanceof Response ? result : Response.json({ jsonrpc: '2.0', id: message.id, result });
    },
    { onReject() {}, ...options },
  );
  state.send = (headers = withRegion('us'), body = call({ region: 'us' }), ...rest) =>
    guarded(
      new Request('http://localhost/mcp?a=1', { method: 'POST', headers, body: JSON.stringify(body) }),
      ...rest,
    );
  state.status = async (...request) => (await state.send(...request)).status;
  return state;
}

test("lists once, with the caller's URL, credentials, client and further arguments", async () => {
  const { status, listings, calls } = server();
  const body = call({ region: 'us' });
  body.params._meta.progressToken = 1;
  for (const id of ['1', '2', '3']) {
    const headers = {
      ...withRegion('us'),
      Authorization: 'a',
      'X-Request-Id': id,
      traceparent: id,
      'Idempotency-Key': id,
    };
    assert.equal(await status(headers, body, { env: 1 }, 'context'), 200);
  }
  const [{ message, headers, rest, url }, ...others] = listings;
  assert.deepEqual([others, rest, url], [[], [{ env: 1 }, 'context'], 'http://localhost/mcp?a=1']);
  assert.deepEqual(message.params, { _meta: call().params._meta });
  const sent = ['authorization', 'mcp-method', 'mcp-name', 'mcp-param-region', 'idempotency-key'];
  assert.deepEqual(
    sent.map((name) => headers[name]),
    ['a', 'tools/list', undefined, undefined, undefined],
  );
  assert.deepEqual(calls[2].params, new Map([['Region', 'us']]));
});

test('callers differ by any unknown header and by authInfo, unless the listing is public', async () => {
  for (const [cacheScope, count] of [
    ['private', 4],
    ['public', 1],
  ]) {
    const { status, listings } = server(() => ({ tools: [sqlTool()], cacheScope }));
    for (const [tenant, token] of ['aa', 'ba', 'ab', 'bb', 'aa'])
      await status({ ...withRegion('us'), 'X-Tenant': tenant }, undefined, {
        authInfo: { token, expiresAt: Math.random() },
      });
    assert.equal(listings.length, count);
  }
});

test("one caller's schema never judges another's call", async () => {
  const { send, status } = server((_, { headers }) => ({
    tools: [headers.get('user') === 'a' ? unmarked : sqlTool()],
  }));
  assert.equal(await status({ ...withRegion('eu'), user: 'a' }), 200);
  assert.deepEqual(await refusalOf(await send({ ...withRegion('eu'), user: 'b' })), MISMATCH);
});

test('varyBy names the headers that count', async () => {
  const { status, listings } = server(undefined, { varyBy: ['X-Tenant'] });
  for (const [tenant, noise] of ['a1', 'a2', 'b3'])
    await status({ ...withRegion('us'), 'x-tenant': tenant, noise });
  assert.equal(listings.length, 2);
});

test('a listing serves for its ttlMs, but at least 30 s, and is then replaced whole', async () => {
  for (const [ttlMs, life] of [
    [0, 30_000],
    [90_000, 90_000],
  ]) {
    const state = server(() => ({ tools: [sqlTool()], ttlMs }));
    await state.send();
    state.list = () => ({ tools: [] });
    skipped += life - 5000;
    assert.equal(await state.status(), 200);
    skipped += 5000;
    assert.deepEqual(await refusalOf(await state.send()), [400, -32602, 'tool-unknown']);
    assert.equal(state.listings.length, 2);
  }
});

test('a header that the listing does not declare is trusted to be idle for a second only', async () => {
  const state = server(() => ({ tools: [unmarked] }));
  await state.send(CALL_HEADERS);
  state.list = () => ({ tools: [sqlTool()] });
  skipped += 1000;
  assert.equal(await state.status(CALL_HEADERS), 200);
  assert.deepEqual(await refusalOf(await state.send(withRegion('eu'))), MISMATCH);
});

test('a good call is never refused on an earlier listing, finished or under way', async () => {
  const state = server(() => ({ tools: [] }));
  assert.equal(await state.status(), 400);
  let finish;
  state.list = () => new Promise((resolve) => (finish = () => resolve({ tools: [sqlTool()] })));
  const early = state.status();
  while (!finish) await setImmediate();
  state.list = () => ({ tools: [unmarked] });
  const late = state.status(CALL_HEADERS);
  for (let turn = 0; turn < 20; turn++) await setImmediate();
  finish();
  assert.deepEqual([await early, await late, state.listings.length], [200, 200, 3]);
});

test('calls at the same time share a listing, and a wrong standard header causes none', async () => {
  const { status, listings } = server(() => setImmediate({ tools: [sqlTool()] }));
  assert.deepEqual(new Set(await Promise.all(Array.from({ length: 20 }, () => status()))), new Set([200]));
  assert.equal(await status({ ...withRegion('us'), 'Mcp-Name': 'other' }), 400);
  assert.equal(listings.length, 1);
});

test("a listing that is refused over one call's _meta does not cost the call beside it", async () => {
  const { status } = server(({ params }) =>
    setImmediate(
      Object.keys(params._meta).length === 1 ? new Response(null, { status: 400 }) : { tools: [sqlTool()] },
    ),
  );
  const faulty = call({ region: 'us' });
  delete faulty.params._meta['io.modelcontextprotocol/clientCapabilities'];
  assert.deepEqual(await Promise.all([status(undefined, faulty), status()]), [400, 200]);
});

test('reads every page, from SSE streams that stay open', async () => {
  let cancelled = 0;
  const { send } = server(({ id, params: { cursor } }) => {
    const result = cursor === '' ? { tools: [sqlTool()] } : { tools: [{ name: 'other' }], nextCursor: '' };
    const events = [
      { method: 'ping', id },
      { id: 'another', result: { tools: [] } },
      { id, result },
    ];
    const text = events.map((each) => `data: ${JSON.stringify(each)}\r\n\r\n`).join('');
    const body = new ReadableStream({
      start: (stream) => stream.enqueue(Buffer.from(`data:\n\n${text}`)),
      cancel() {
        cancelled++;
      },
    });
    return new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
  });
  assert.deepEqual([await refusalOf(await send(withRegion('eu'))), cancelled], [MISMATCH, 2]);
});

test('a server that writes an empty cursor for none is listed', async () => {
  assert.equal(await server(() => ({ tools: [sqlTool()], nextCursor: '' })).status(), 200);
});

test('a legacy call is listed for in its own era and session, and only if it has a parameter header', async () => {
  const { send, status, listings } = server();
  const legacy = {
    jsonrpc: '2.0',
    id: 1,
    method: 'tools/call',
    params: { name: 'sql', arguments: { region: 'us' } },
  };
  const session = { 'MCP-Protocol-Version': '2025-11-25', 'Mcp-Session-Id': 's' };
  assert.deepEqual([await status(session, legacy), listings.length], [200, 0]);
  assert.deepEqual(await refusalOf(await send({ ...session, 'Mcp-Param-Region': 'eu' }, legacy)), MISMATCH);
  const [{ headers, message }] = listings;
  assert.deepEqual(
    [headers['mcp-protocol-version'], headers['mcp-session-id'], message.params],
    ['2025-11-25', 's', {}],
  );
});

test('the caller gets the answer to a refused listing, under its own id', async () => {
  const error = { code: -32001, message: 'no' };
  const state = server(({ id }) =>
    Response.json({ jsonrpc: '2.0', id, error }, { status: 401, headers: { 'WWW-Authenticate': 'Bearer' } }),
  );
  const response = await state.send(undefined, call({ region: 'us' }, 'sql', 7));
  assert.deepEqual(
    [response.status, response.headers.get('www-authenticate'), await response.json()],
    [401, 'Bearer', { jsonrpc: '2.0', id: 7, error }],
  );
  assert.deepEqual(
    await refusalOf(await state.send({ ...withRegion('us'), 'Mcp-Method': 'ping' })),
    MISMATCH,
  );
  state.list = () => ({ tools: [sqlTool()] });
  assert.deepEqual([state.calls.length, await state.status()], [0, 200]);
});

for (const [name, list] of Object.entries({
  throws: () => assert.fail('secret'),
  'gets 503': () => new Response('secret', { status: 503 }),
  'gets an error': ({ id }) => Response.json({ id, error: { code: -32603, message: 'secret' } }),
  'is not JSON': () => new Response('secret'),
  'has no tools': () => ({}),
  'never ends': () => ({ tools: [sqlTool()], nextCursor: 'again' }),
  'is endless': () =>
    new Response(new ReadableStream({ pull: (stream) => stream.enqueue(Buffer.alloc(1 << 20, ' ')) })),
})) {
  test(`a listing that ${name} gives 500, whatever the options`, async () => {
    const { send, calls } = server(list, { reportOnly: true, unknownTool: 'allow' });
    const response = await send();
    assert.deepEqual([response.status, calls], [500, []]);
    assert.doesNotMatch(await response.text(), /secret/);
  });
}

test('the valid annotations of an invalid tool hold, and so do its declared spellings', async () => {
  const tool = sqlTool();
  Object.assign(tool.inputSchema.properties, { bad: marked('a b'), Region: {} });
  tool.inputSchema.properties.target.properties.TENANT = {};
  const { send, status } = server(() => ({ tools: [null, {}, tool] }));
  assert.deepEqual(await refusalOf(await send(withRegion('eu'))), MISMATCH);
  assert.equal(await status(CALL_HEADERS, call({ Region: 'eu', target: { TENANT: 'a' } })), 200);
  assert.equal(await status(CALL_HEADERS, call({ REGION: 'eu' })), 400);
});

test('events are listed apart from tools, and an unknown one passes unverified', async () => {
  const poll = [
    { ...withRegion('eu'), 'Mcp-Method': 'events/poll' },
    { ...call({ region: 'us' }), method: 'events/poll' },
  ];
  const known = server(({ method }) =>
    method === 'events/list' ? { events: [sqlTool()] } : { tools: [unmarked] },
  );
  assert.equal(await known.status(withRegion('eu')), 200);
  assert.deepEqual(await refusalOf(await known.send(...poll)), MISMATCH);
  const none = server(({ id }) => Response.json({ id, error: { code: -32601 } }, { status: 404 }));
  assert.deepEqual([await none.status(...poll), none.calls[0].verified], [200, false]);
});

test('past the bound on memory, the oldest caller is listed again', async () => {
  const { status, listings } = server();
  const as = (user) => status({ ...withRegion('us'), user: String(user).padEnd(1 << 20, '.') });
  for (let user = 0; user < 40; user++) await as(user);
  await as(39);
  assert.equal(listings.length, 40);
  assert.deepEqual([await as(0), listings.length], [200, 41]);
});

test('the plain data in further arguments tells callers apart, unless varyBy is given', async () => {
  for (const [varyBy, count] of [
    [undefined, 2],
    [[], 1],
  ]) {
    const { status, listings } = server(undefined, { varyBy });
    for (const tenant of 'aba') {
      const context = { tenant, host: new Date(Math.random()) };
      await status(undefined, undefined, Object.assign(context, { self: context }));
    }
    assert.equal(listings.length, count);
  }
});

test.run();
