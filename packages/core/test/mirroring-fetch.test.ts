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

test.after(closeServers);
test.run();
