// Whatever follows a guard must behave as it does without it.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { createServer as createHttp2Server } from 'node:http2';
import { PassThrough, Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { createGunzip, gzipSync } from 'node:zlib';
import { fastifyMcpHeaders, mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { call, sqlTool, withRegion } from '../../core/test/support/requests.js';
import { closeServers, listen, post, refusalOf, serve } from '../../core/test/support/sockets.js';
import { sendLines, sendLinesHttp2 } from './support/send-lines.js';
import { express4, express5, Fastify } from './support/stacks.js';

const tools = [sqlTool()];
const us = call({ region: 'us' });
const lines = Object.entries(withRegion('us'));

function byEvents(req) {
  const chunks = [];
  req.on('data', (chunk) => chunks.push(Buffer.from(chunk)));
  return once(req, 'end').then(() => Buffer.concat(chunks).toString());
}

const READERS = {
  'data events': byEvents,
  'data events, later': (req) => sleep(5).then(() => byEvents(req)),
  'data events as text': (req) => byEvents(req.setEncoding('utf8')),
  'readable events': async (req) => {
    const chunks = [];
    req.on('readable', () => {
      for (let chunk = req.read(); chunk; chunk = req.read()) chunks.push(chunk);
    });
    await once(req, 'end');
    return Buffer.concat(chunks).toString();
  },
  pipe: (req) => text(req.pipe(new PassThrough())),
  'for await': text,
  'a web stream': (req) => new Response(Readable.toWeb(req)).text(),
  'a Request': (req) => new Request('http://a', { method: 'POST', body: req, duplex: 'half' }).text(),
};

const ARRANGEMENTS = {
  'at once': (guard, req, res, next) => guard(req, res, next),
  'after the body has come': (guard, req, res, next) => void sleep(10).then(() => guard(req, res, next)),
  twice: (guard, req, res, next) => guard(req, res, () => guard(req, res, next)),
};

for (const [protocol, [create, send]] of Object.entries({
  'node:http': [createServer, sendLines],
  'node:http2': [createHttp2Server, sendLinesHttp2],
})) {
  for (const [name, read] of Object.entries(READERS)) {
    test(`${protocol}: the body can be read with ${name}`, async () => {
      const guard = mcpHeaders({ tools: () => sleep(1, sqlTool()) });
      for (const arrange of Object.values(ARRANGEMENTS)) {
        const url = await listen(
          create((req, res) => arrange(guard, req, res, async () => res.end(await read(req)))),
        );
        const large = JSON.stringify(call({ region: 'us', query: 'é'.repeat(200_000) }));
        for (const [body, method] of [[JSON.stringify(us)], [large], ['', 'DELETE']])
          assert.deepEqual(await send(url, lines, body, method), { status: 200, text: body });
      }
    });
  }

  test(`${protocol}: a listener from before the guard gets each byte once`, async () => {
    const guard = mcpHeaders({ tools: () => sleep(1, sqlTool()) });
    const listener = async (req, res) => {
      if (req.headers.late) await sleep(10);
      const early = byEvents(req);
      guard(req, res, async () => res.end(JSON.stringify(await Promise.all([early, byEvents(req)]))));
    };
    const url = await listen(create((req, res) => void listener(req, res)));
    const body = JSON.stringify(us);
    for (const more of [[], [['Late', '1']]])
      assert.deepEqual(JSON.parse((await send(url, [...lines, ...more], body)).text), [body, body]);
  });

  test(`${protocol}: a request that nothing else reads still closes`, async () => {
    const guard = mcpHeaders({ tools });
    let closed = Promise.resolve([]);
    const url = await listen(
      create((req, res) =>
        guard(req, res, () => {
          closed = once(req, 'end');
          res.end(req.rawBody);
        }),
      ),
    );
    assert.equal((await send(url, lines, JSON.stringify(us))).text, JSON.stringify(us));
    await closed;
  });
}

for (const [name, express] of Object.entries({ 'Express 4': express4, 'Express 5': express5 })) {
  const app = (parser) =>
    serve(
      express()
        .set('env', 'test')
        .use(mcpHeaders({ tools }), parser, (req, res) => res.json(req.body)),
    );

  test(`${name}: a later parser still verifies, limits and revives`, async () => {
    const status = async (options) =>
      (await post(await app(express.json(options)), withRegion('us'), us)).status;
    assert.deepEqual(
      [await status({ verify: () => assert.fail('bad signature') }), await status({ limit: 10 })],
      [403, 413],
    );
    const url = await app(express.json({ reviver: (key, value) => (key === 'id' ? 'revived' : value) }));
    assert.equal((await (await post(url, withRegion('us'), us)).json()).id, 'revived');
  });

  test(`${name}: a later parser cannot make another message of the bytes`, async () => {
    const utf7 = { ...withRegion('+AHU-s'), 'Content-Type': 'application/json; charset=utf-7' };
    assert.deepEqual(
      await refusalOf(await post(await app(express.json()), utf7, call({ region: '+AHU-s' }))),
      [415, -32600, 'body-encoded'],
    );
    const form = { ...withRegion('us'), 'Content-Type': 'application/x-www-form-urlencoded' };
    const smuggling = call({ region: 'us', query: '&method=tools/call&params[name]=drop&' });
    const url = await app(express.urlencoded({ extended: true }));
    assert.deepEqual(await (await post(url, form, smuggling)).json(), smuggling);
  });
}

async function fastify(options, before = (_app) => {}) {
  const app = Fastify(options);
  before(app);
  await app.register(fastifyMcpHeaders, { tools });
  app.post('/mcp', ({ body }) => JSON.stringify(body));
  await app.ready();
  return app;
}

test("Fastify's bodyLimit stays as it is", async () => {
  const url = await listen((await fastify({ bodyLimit: 1 << 20 })).server);
  const status = async (bytes) =>
    (await post(url, withRegion('us'), JSON.stringify(us).padEnd(bytes))).status;
  assert.deepEqual([await status(1 << 20), await status((1 << 20) + 1)], [200, 413]);
});

test("Fastify's defence against prototype poisoning stays, whatever the content type", async () => {
  const poisoned = JSON.stringify(call({ region: 'us', other: {} })).replace(
    '"other":{}',
    '"other":{"__proto__":{}}',
  );
  for (const type of ['application/json', 'text/plain']) {
    const send = async (options) =>
      post(
        await listen((await fastify(options)).server),
        { ...withRegion('us'), 'Content-Type': type },
        poisoned,
      );
    assert.deepEqual(
      await (await send({ onProtoPoisoning: 'remove' })).json(),
      call({ region: 'us', other: {} }),
    );
    assert.equal((await send({})).status, 400);
  }
});

test('Fastify: a body that an earlier hook inflates is checked', async () => {
  const inflate = (app) =>
    app.addHook('preParsing', async ({ headers }, _reply, payload) =>
      Object.assign(payload.pipe(createGunzip()), {
        receivedEncodedLength: Number(headers['content-length']),
      }),
    );
  const url = await listen((await fastify({}, inflate)).server);
  const send = (region, body = gzipSync(JSON.stringify(us))) =>
    post(url, { ...withRegion(region), 'Content-Encoding': 'gzip' }, body);
  assert.deepEqual([await (await send('us')).json(), (await send('eu')).status], [us, 400]);
  assert.deepEqual(await refusalOf(await send('us', 'not gzip')), [400, -32600, 'body-incomplete']);
});

test('fastify.routing works behind the middleware', async () => {
  const [app, guard] = [await fastify({}), mcpHeaders({ tools })];
  const url = await serve((req, res) => guard(req, res, () => app.routing(req, res)));
  assert.deepEqual(await (await post(url, withRegion('us'), us)).json(), us);
});

test.after(closeServers);
test.run();
