import assert from 'node:assert/strict';
import { text } from 'node:stream/consumers';
import { setImmediate } from 'node:timers/promises';
import { validateRequest } from 'mcp-headers';
import { createMirroringFetch } from 'mcp-headers/fetch';
import { test } from 'uvu';
import { call, marked, message, sqlTool } from './support/requests.js';
import { closeServers, serve } from './support/sockets.js';

const invalidTool = { name: 'bad', inputSchema: { properties: { a: marked('A', 'number') } } };

/** Lists one tool a page. With `lineEnd` it answers in SSE, a byte at a time, and leaves the stream open. */
async function mcpServer({ tools = [invalidTool, sqlTool()], lineEnd, refuseAll } = {}) {
  const state = { tools, requests: [] };
  state.url = await serve(async (req, res) => {
    const body = JSON.parse(await text(req));
    state.requests.push({ method: body.method, headers: req.headers });
    const verdict = validateRequest(
      req.rawHeaders,
      body,
      state.tools.find(({ name }) => name === body.params.name),
    );
    const refusal =
      refuseAll && body.method === 'tools/call' ? { error: { code: -32020 } } : verdict.response;
    if (refusal)
      return res.writeHead(400, { 'Content-Type': 'application/json' }).end(JSON.stringify(refusal));
    const page = Number(body.params.cursor ?? 0);
    const listing = {
      tools: [state.tools[page]],
      nextCursor: state.tools[page + 1] && String(page + 1),
      note: 'é',
    };
    const answer = { jsonrpc: '2.0', id: body.id, result: body.method === 'tools/list' ? listing : {} };
    if (!lineEnd)
      return res.writeHead(200, { 'Content-Type': 'application/json' }).end(JSON.stringify(answer));
    res.writeHead(200, { 'Content-Type': 'text/event-stream' });
    const data = JSON.stringify(answer, null, 1).replace(/^/gm, 'data: ');
    for (const byte of Buffer.from(`: hello\n\nid: 7\n${data}\n\n`.replaceAll('\n', lineEnd))) {
      res.write(Buffer.of(byte));
      await setImmediate();
    }
  });
  state.methods = () => state.requests.map(({ method }) => method).join(' ');
  return state;
}

function client() {
  const warnings = [];
  const fetch = createMirroringFetch({ onWarning: (warning) => warnings.push(warning) });
  const init = (body) => ({
    method: 'POST',
    headers: { 'Content-Type': 'application/json', Authorization: 'a' },
    body: JSON.stringify(body),
  });
  return { warnings, fetch, init, send: (url, body) => fetch(url, init(body)) };
}

test('learns from paged listings, and drops invalid tools with a warning', async () => {
  const [server, { send, warnings }] = [await mcpServer(), client()];
  const first = await send(server.url, message('tools/list'));
  assert.equal(first.url, server.url);
  assert.deepEqual((await first.json()).result, { tools: [], nextCursor: '1', note: 'é' });
  assert.match(warnings.join(), /"bad".*annotation-invalid-type/);
  await send(server.url, message('tools/list', { cursor: '1' }));
  assert.equal((await send(server.url, call({ region: 'é', rows: 0 }))).status, 200);
  assert.equal(server.methods(), 'tools/list tools/list tools/call');
});

for (const lineEnd of ['\n', '\r\n', '\r']) {
  test(`filters and learns from an open SSE stream whose lines end in ${JSON.stringify(lineEnd)}`, async () => {
    const [server, { send }] = [await mcpServer({ lineEnd }), client()];
    let stream = '';
    for await (const chunk of (await send(server.url, message('tools/list'))).body.pipeThrough(
      new TextDecoderStream(),
    )) {
      stream += chunk;
      if (stream.includes('result')) break;
    }
    assert.match(stream, /^: hello\s+id: 7\ndata: .*"tools":\[\].*"é"\}\}\n\n$/);
    const response = await send(server.url, call({ region: 'us' }));
    assert.equal(response.status, 200);
    await response.body.cancel();
  });
}

test('after a refusal it lists with the same credentials, and retries', async () => {
  const [server, { send }] = [await mcpServer({ tools: [sqlTool()] }), client()];
  await send(server.url, message('tools/list'));
  server.tools = [invalidTool, { name: 'sql', inputSchema: { properties: { region: marked('Zone') } } }];
  assert.equal((await send(server.url, call({ region: 'us' }))).status, 200);
  assert.equal(server.methods(), 'tools/list tools/call tools/list tools/list tools/call');
  assert.ok(server.requests.every(({ headers }) => headers.authorization === 'a'));
  assert.deepEqual(
    server.requests.map(({ headers }) => headers['mcp-param-region']),
    [undefined, 'us', undefined, undefined, undefined],
  );
});

test('retries only once, and only after -32020', async () => {
  const [server, { send }] = [await mcpServer({ tools: [sqlTool()], refuseAll: true }), client()];
  assert.equal((await (await send(server.url, call({}))).json()).error.code, -32020);
  assert.equal(server.methods(), 'tools/call tools/list tools/call');
  const other = await mcpServer();
  assert.equal((await (await send(other.url, call({}, 'absent'))).json()).error.code, -32602);
  assert.equal(other.methods(), 'tools/call');
});

test("one endpoint's schema is not used for another", async () => {
  const [first, second, { send }] = [
    await mcpServer({ tools: [sqlTool()] }),
    await mcpServer({ tools: [{ name: 'sql', inputSchema: {} }] }),
    client(),
  ];
  await send(first.url, message('tools/list'));
  await send(second.url, call({ region: 'private' }));
  assert.equal(second.requests[0].headers['mcp-param-region'], undefined);
});

test('takes a Request, a URL, bytes and a Blob, through the retry too', async () => {
  const server = await mcpServer({ tools: [sqlTool()] });
  const init = client().init(call({ region: 'us' }));
  const forms = [
    [new Request(server.url, init)],
    [new URL(server.url), { ...init, method: 'post', body: Buffer.from(init.body) }],
    [server.url, { ...init, body: new Blob([init.body]) }],
  ];
  for (const form of forms) assert.equal((await client().fetch(...form)).status, 200);
});

test('an unmirrorable value fails before anything is sent', async () => {
  const [server, { send }] = [await mcpServer({ tools: [sqlTool()] }), client()];
  await send(server.url, message('tools/list'));
  await assert.rejects(send(server.url, call({ rows: 2 ** 53 })), TypeError);
  assert.equal(server.methods(), 'tools/list');
});

test('other traffic and responses pass as they are', async () => {
  const response = new Response('x');
  const calls = [];
  const fetch = createMirroringFetch({ fetch: async (...parameters) => calls.push(parameters) && response });
  const legacy = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/list' });
  for (const init of [
    undefined,
    { method: 'POST', body: 'a=1' },
    { method: 'POST', body: legacy },
    { method: 'POST', body: new ReadableStream() },
  ]) {
    assert.equal(await fetch('/mcp', init), response);
    assert.equal(calls.at(-1)[1], init);
  }
  assert.equal(await fetch('/mcp', client().init(call({}))), response);
});

const unmarked = { name: 'sql', inputSchema: {} };
const listings = (server) => server.requests.filter(({ method }) => method === 'tools/list').length;

test("one user's listing is not used for another", async () => {
  const [server, { fetch, init, send }] = [await mcpServer({ tools: [sqlTool()] }), client()];
  await send(server.url, message('tools/list'));
  server.tools = [unmarked];
  const other = init(call({ region: 'private' }));
  await fetch(server.url, { ...other, headers: { ...other.headers, Authorization: 'b' } });
  assert.equal(server.requests[1].headers['mcp-param-region'], undefined);
});

test('a finished listing replaces the one before, in one page or several', async () => {
  for (const tools of [[{ name: 'a' }], [{ name: 'a' }, { name: 'b' }]]) {
    const [server, { send }] = [await mcpServer({ tools: [sqlTool()] }), client()];
    await send(server.url, message('tools/list'));
    server.tools = tools;
    for (const cursor of [undefined, '1'].slice(0, tools.length))
      await send(server.url, message('tools/list', { cursor }));
    await send(server.url, call({ region: 'private' }));
    assert.equal(server.requests.at(-1).headers['mcp-param-region'], undefined);
  }
});

test('listings that overlap or stop early lose no tool', async () => {
  for (const cursors of [
    [undefined, '1', undefined, '2'],
    [undefined, '1', undefined, '2', '1', '2'],
    [undefined, '1'],
  ]) {
    const [server, { send }] = [
      await mcpServer({ tools: [{ name: 'a' }, sqlTool(), { name: 'b' }] }),
      client(),
    ];
    for (const cursor of cursors) await send(server.url, message('tools/list', { cursor }));
    assert.equal((await send(server.url, call({ region: 'us' }))).status, 200);
    assert.equal(server.requests.length, cursors.length + 1);
  }
});

test('twenty cold calls share one listing', async () => {
  const [server, { send }] = [await mcpServer({ tools: [{ name: 'a' }, sqlTool()] }), client()];
  const responses = await Promise.all(
    Array.from({ length: 20 }, () => send(server.url, call({ region: 'us' }))),
  );
  assert.deepEqual([new Set(responses.map(({ status }) => status)), listings(server)], [new Set([200]), 2]);
});

/** A server that refuses every call, and answers listings with `list`. */
const refusing = (list) =>
  createMirroringFetch({
    fetch: async (_url, { body }) =>
      body.includes('tools/list')
        ? list(JSON.parse(body).id)
        : Response.json({ error: { code: -32020 } }, { status: 400 }),
  });

test('a listing that fails leaves the caller with the refusal', async () => {
  const openStream = (id) =>
    new Response(
      new ReadableStream({
        start: (stream) => stream.enqueue(Buffer.from(`data: {"id":"${id}","error":{"code":1}}\n\n`)),
      }),
      { headers: { 'Content-Type': 'text/event-stream' } },
    );
  for (const list of [assert.fail, openStream, () => new Response(null, { status: 401 })])
    assert.equal((await (await refusing(list)('/mcp', client().init(call({})))).json()).error.code, -32020);
});

test('a caller that aborts stops waiting, and the listing goes on for the others', async () => {
  const abort = new AbortController();
  const fetch = refusing(async (id) => {
    await setImmediate();
    abort.abort(new Error('left'));
    return setImmediate(Response.json({ id, result: { tools: [] } }));
  });
  const init = client().init(call({}));
  const [left, stayed] = await Promise.allSettled([
    fetch('/mcp', { ...init, signal: abort.signal }),
    fetch('/mcp', init),
  ]);
  assert.deepEqual([left.reason.message, stayed.value.status], ['left', 400]);
});

test("a Request's referrer is kept", async () => {
  const [server, { fetch, init }] = [await mcpServer({ tools: [sqlTool()] }), client()];
  const referrer = 'http://app.example/page';
  await fetch(
    new Request(server.url, { ...init(call({ region: 'us' })), referrer, referrerPolicy: 'unsafe-url' }),
  );
  assert.deepEqual(
    server.requests.map(({ headers }) => headers.referer),
    [referrer, referrer, referrer],
  );
});

test.after(closeServers);
test.run();
