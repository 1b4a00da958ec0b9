import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:http2';
import { text } from 'node:stream/consumers';
import { gzipSync } from 'node:zlib';
import { fastifyMcpHeaders, getVerdict, mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { call, sqlTool, withRegion } from '../../core/test/support/requests.js';
import { closeServers, listen, post, refusalOf, serve } from '../../core/test/support/sockets.js';
import { sendLines, sendLinesHttp2 } from './support/send-lines.js';
import { express4, express5, Fastify, STACKS } from './support/stacks.js';

const tools = [sqlTool()];
const us = call({ region: 'us' });
const MISMATCH = [400, -32020, 'header-mismatch'];

async function start(stack, options = {}, handler?) {
  const bodies = [];
  const echo = (req, res, body) => {
    bodies.push(body);
    const { verified, params = [] } = getVerdict(req);
    res.end(JSON.stringify({ verified, params: [...params] }));
  };
  const server = await STACKS[stack]({ tools, ...options }, handler ?? echo);
  return { bodies, server, url: await listen(server) };
}

for (const stack of Object.keys(STACKS).filter((name) => name !== 'node:http2')) {
  test(`${stack}: only a request that agrees reaches the handler, parsed, with its verdict`, async () => {
    const { url, bodies } = await start(stack, { tools: async () => sqlTool() });
    assert.deepEqual(await (await post(url, withRegion('us'), us)).json(), {
      verified: true,
      params: [['Region', 'us']],
    });
    assert.deepEqual(await refusalOf(await post(url, withRegion('eu'), us)), MISMATCH);
    assert.deepEqual(bodies, [us]);
  });

  test(`${stack}: other methods and legacy requests pass`, async () => {
    const { url, bodies } = await start(stack);
    const legacy = { jsonrpc: '2.0', id: 1, method: 'ping' };
    assert.equal((await (await post(url, {}, legacy)).json()).verified, false);
    assert.equal((await (await fetch(url)).json()).verified, false);
    assert.deepEqual(bodies[0], legacy);
  });

  test(`${stack}: no Content-Type or Content-Encoding gets past the check`, async () => {
    const { url, bodies } = await start(stack);
    for (const type of ['text/plain', 'application/x-www-form-urlencoded', 'image/png']) {
      assert.deepEqual(
        await refusalOf(await post(url, { ...withRegion('eu'), 'Content-Type': type }, us)),
        MISMATCH,
      );
    }
    const zipped = await post(
      url,
      { ...withRegion('eu'), 'Content-Encoding': 'gzip' },
      gzipSync(JSON.stringify(us)),
    );
    assert.deepEqual(
      await refusalOf(zipped),
      stack.includes('parser') ? MISMATCH : [415, -32600, 'body-encoded'],
    );
    assert.deepEqual(bodies, []);
  });

  test(`${stack}: takes 4 MiB and no more`, async () => {
    const { url } = await start(stack);
    const sized = (bytes) => JSON.stringify(us).padEnd(bytes);
    assert.equal((await post(url, withRegion('us'), sized(4 << 20))).status, 200);
    assert.equal((await post(url, withRegion('us'), sized((4 << 20) + 1))).status, 413);
    const large = JSON.stringify(call({ region: 'us', query: 'q'.repeat(5 << 20) }));
    assert.equal((await post(url, withRegion('us'), new Blob([large]).stream())).status, 413);
  });

  test(`${stack}: SSE streams at once, and a disconnect reaches the handler`, async () => {
    const events = new EventEmitter();
    const { url } = await start(stack, {}, (_req, res) => {
      res.on('close', () => events.emit('closed', res.writableEnded));
      res.writeHead(200, { 'Content-Type': 'text/event-stream' }).write('data: 1\n\n');
    });
    const reader = (await post(url, withRegion('us'), us)).body.getReader();
    assert.equal(Buffer.from((await reader.read()).value).toString(), 'data: 1\n\n');
    const [[wasEnded]] = await Promise.all([once(events, 'closed'), reader.cancel()]);
    assert.equal(wasEnded, false);
  });

  test(`${stack}: a header line that Node dropped cannot hide from the check`, async () => {
    const { url, bodies } = await start(stack);
    const filler = Array.from({ length: 1500 }, () => ['a', 'b']);
    const lines = [...Object.entries(withRegion('us')), ...filler, ['Mcp-Param-Region', 'eu']];
    assert.equal((await sendLines(url, lines, JSON.stringify(us))).status, 431);
    assert.deepEqual(bodies, []);
  });
}

test('an aborted upload never reaches the handler, though its JSON is whole', async () => {
  const { url, bodies, server } = await start('node:http');
  const upload = request(url, { method: 'POST', headers: withRegion('us') }).on('error', () => {});
  upload.write(JSON.stringify(us));
  const [, res] = await once(server, 'request');
  upload.destroy();
  await once(res, 'close');
  await post(url, withRegion('eu'), us);
  assert.deepEqual(bodies, []);
});

test('node:http2: refuses repeats and large bodies, and drops a reset stream', async () => {
  const { url, bodies, server } = await start('node:http2', { maxBodyBytes: 1000 });
  const lines = Object.entries(withRegion('us'));
  const session = connect(url);
  const stream = session.request({ ':method': 'POST', ...withRegion('us') }).on('error', () => {});
  stream.write(JSON.stringify(us));
  const [, res] = await once(server, 'request');
  stream.destroy(new Error('reset'));
  await once(res, 'close');
  session.destroy();
  assert.match((await sendLinesHttp2(url, [...lines, lines[3]], JSON.stringify(us))).text, /header-repeated/);
  assert.equal((await sendLinesHttp2(url, lines, JSON.stringify(us).padEnd(1001))).status, 413);
  assert.equal((await sendLinesHttp2(url, lines, JSON.stringify(us))).status, 200);
  assert.deepEqual(bodies, [us]);
});

for (const [name, express] of Object.entries({ 'Express 4': express4, 'Express 5': express5 })) {
  const app = (...before) =>
    serve(express().use(...before, mcpHeaders({ tools, onReject() {} }), (req, res) => res.json(req.body)));

  test(`${name}: a body that something else consumed is an error`, async () => {
    const consume = (req, _res, next) => void text(req).then(() => next());
    const url = await app(express.urlencoded({ extended: false }), consume);
    assert.deepEqual(await refusalOf(await post(url, {}, us)), [500, -32603, 'body-unavailable']);
  });

  test(`${name}: works after the raw and text parsers`, async () => {
    for (const parser of [express.raw, express.text]) {
      const url = await app(parser({ type: '*/*' }));
      assert.deepEqual(await (await post(url, withRegion('us'), us)).json(), us);
      assert.deepEqual(await refusalOf(await post(url, withRegion('eu'), us)), MISMATCH);
    }
  });
}

test('a handler can still read the body with for await', async () => {
  const { url } = await start('node:http', {}, async (req, res) => res.end(await text(req)));
  assert.deepEqual(await (await post(url, withRegion('us'), us)).json(), us);
});

test('a lookup that throws gives 500, and a logger that throws changes nothing', async () => {
  const { error } = console;
  const logged = [];
  console.error = (line) => logged.push(line);
  const broken = () => assert.fail('broken');
  const { url, bodies } = await start('Express 5', { tools: broken, onReject: broken });
  const refusal = await refusalOf(await post(url, withRegion('us'), us));
  console.error = error;
  assert.deepEqual(
    [refusal, bodies, logged],
    [[500, -32603, 'tool-lookup-failed'], [], ['mcp-headers: onReject threw']],
  );
});

test('an unguarded request has no verdict', () => {
  assert.throws(() => getVerdict({ verdict: { ok: true } }), /did not pass through/);
});

test('Fastify: guards its own scope only, and keeps the checked message whatever the parser', async () => {
  const app = Fastify();
  app.post('/other', (each) => each.body);
  await app.register(async (scope) => {
    await scope.register(fastifyMcpHeaders, { tools });
    scope.post('/mcp', (each) => [getVerdict(each).params.get('Region'), each.body]);
  });
  const inject = (url, headers) => app.inject({ method: 'POST', url, headers, payload: JSON.stringify(us) });
  assert.deepEqual((await inject('/mcp', { ...withRegion('us'), 'content-type': 'text/plain' })).json(), [
    'us',
    us,
  ]);
  assert.equal(
    (await inject('/other', { ...withRegion('eu'), 'content-type': 'application/json' })).statusCode,
    200,
  );
  await assert.rejects(
    async () => await Fastify().register(fastifyMcpHeaders, { tools: [...tools, ...tools] }),
    /same name/,
  );
});

for (const stack of Object.keys(STACKS)) {
  const send = stack === 'node:http2' ? sendLinesHttp2 : sendLines;
  const lines = (region) => Object.entries(withRegion(region));

  test(`${stack}: any method with a body and a mirrored header is checked`, async () => {
    const { url, bodies } = await start(stack);
    for (const method of ['PUT', 'GET', 'DELETE'])
      assert.match((await send(url, lines('eu'), JSON.stringify(us), method)).text, /header-mismatch/);
    assert.deepEqual(bodies, []);
    assert.match((await send(url, lines('us'), JSON.stringify(us), 'PUT')).text, /"verified":true/);
    assert.match((await send(url, lines('eu'), '', 'GET')).text, /"verified":false/);
  });

  test(`${stack}: onReject sees the body that was refused`, async () => {
    const seen = [];
    const { url } = await start(stack, { onReject: (_refusal, req) => seen.push(req.body) });
    await send(url, lines('eu'), JSON.stringify(us));
    assert.deepEqual(seen, [us]);
  });

  test(`${stack}: lists from a handler or a URL, and passes its refusal on`, async () => {
    const list = (id, key) => (key === 'a' ? [200, { id, result: { tools } }] : [401, {}]);
    const fetch = async (each) => {
      const [status, answer] = list((await each.json()).id, each.headers.get('x-key'));
      return Response.json(answer, { status, headers: { 'WWW-Authenticate': 'Key' } });
    };
    const listener = async (req, res) => {
      const [status, answer] = list(JSON.parse(await text(req)).id, req.headers['x-key']);
      res.writeHead(status).end(JSON.stringify(answer));
    };
    for (const listFrom of [fetch, { fetch }, await serve(listener)]) {
      const { url } = await start(stack, { tools: undefined, listFrom });
      const status = async (region, key) =>
        (await send(url, [...lines(region), ['X-Key', key]], JSON.stringify(us))).status;
      assert.deepEqual(
        [await status('us', 'a'), await status('eu', 'a'), await status('us', 'b')],
        [200, 400, 401],
      );
    }
  });
}

test('req.auth reaches the listing, and tells callers apart', async () => {
  const listFrom = async (each, { authInfo }) =>
    Response.json({ id: (await each.json()).id, result: { tools: authInfo.token === 'a' ? tools : [] } });
  const guard = mcpHeaders({ listFrom });
  const tokens = ['a', 'b'];
  const url = await serve((req, res) =>
    guard(Object.assign(req, { auth: { token: tokens.shift() } }), res, () => res.end()),
  );
  assert.equal((await post(url, withRegion('us'), us)).status, 200);
  assert.deepEqual(await refusalOf(await post(url, withRegion('us'), us)), [400, -32602, 'tool-unknown']);
});

test('a guard needs either tools or a server to list from', () => {
  for (const options of [{}, { tools, listFrom: 'http://127.0.0.1/mcp' }])
    assert.throws(() => mcpHeaders(options), /either/);
  assert.throws(() => mcpHeaders({ listFrom: 'localhost:3000' }), /http or https/);
});

test('what arrived of a reset HTTP/2 stream is not judged', async () => {
  const judged = [];
  const { url, server } = await start('node:http2', { tools: (name) => void judged.push(name) });
  const session = connect(url);
  const stream = session.request({ ':method': 'POST', ...withRegion('us') }).on('error', () => {});
  stream.write(JSON.stringify(us));
  const [, res] = await once(server, 'request');
  await new Promise((done) => session.ping(done));
  stream.destroy(new Error('reset'));
  await once(res, 'close');
  await new Promise((done) => session.ping(done));
  session.destroy();
  assert.deepEqual(judged, []);
});

for (const stack of ['node:http', 'Fastify']) {
  test(`${stack}: a client that leaves during the lookup never reaches the handler`, async () => {
    const abort = new AbortController();
    let closed = Promise.resolve([]);
    const lookUp = () => (abort.abort(), closed.then(sqlTool));
    const { url, bodies, server } = await start(stack, { tools: lookUp });
    server.prependOnceListener('request', (_req, res) => (closed = once(res, 'close')));
    // Fastify parses no body of a GET, so nothing else stands between the guard and the handler.
    const headers = { ...withRegion('us'), 'Content-Length': JSON.stringify(us).length };
    await once(request(url, { headers, signal: abort.signal }).end(JSON.stringify(us)), 'error');
    await closed;
    await post(url, { 'Mcp-Method': 'a' }, { method: 'b' });
    assert.deepEqual(bodies, []);
  });
}

test.after(closeServers);
test.run();
