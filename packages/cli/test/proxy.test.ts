import assert from 'node:assert/strict';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { createServer as createHttpsServer } from 'node:https';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { test } from 'uvu';
import {
  CALL_HEADERS,
  call,
  marked,
  message,
  sqlTool,
  withRegion,
} from '../../core/test/support/requests.js';
import { bodyOf } from '../../core/test/support/run-vectors.js';
import { closeServers, listen, post, refusalOf, serve } from '../../core/test/support/sockets.js';
import { readVectors } from '../../core/test/support/vectors.js';
import { connected, rawCall } from '../../node-adapter/test/support/raw-call.js';
import { sendLines } from '../../node-adapter/test/support/send-lines.js';
import { cli, exec, file, report, scratch } from './support/cli.js';
import { startProxy, stopProxies } from './support/proxy.js';
import { TOOLS, US, verdictsOf } from './support/traffic.js';

test.after.each(() => (stopProxies(), closeServers()));

const us = call({ region: 'us' });

/** A server that checks nothing, and notes what it gets besides listings. */
function careless({ respond = (res) => res.end('{}'), tools = [sqlTool()] } = {}) {
  const seen = [];
  const listener = async (req, res) => {
    const body = await text(req);
    const id = /"id":("mcp-headers-\w+")/.exec(body)?.[1];
    if (id) return res.end(`{"id":${id},"result":${JSON.stringify({ tools })}}`);
    seen.push({ method: req.method, url: req.url, headers: req.headers, raw: req.rawHeaders, body });
    respond(res, req);
  };
  return { seen, listener: (req, res) => void listener(req, res) };
}

async function start(args = [], options?) {
  const { seen, listener } = careless(options);
  return { seen, ...(await startProxy(await serve(listener), args)) };
}

/** node:http sends a path as it is written. */
async function status(url, method, path, body = '', headers = {}) {
  const [response] = await once(
    request(url, { method, path, headers: { 'Content-Length': body.length, ...headers }, agent: false }).end(
      body,
    ),
    'response',
  );
  return response.resume().statusCode;
}

test('every label vector holds over sockets, and the bytes of the body stay', async () => {
  const { url, seen } = await start();
  const mirrored = (lines) => lines.filter(([name]) => /^mcp/i.test(name));
  for (const vector of readVectors('labels').cases.filter(({ options, tool }) => tool && !options)) {
    const body = 'body' in vector ? JSON.stringify(vector.body, null, 1) : (bodyOf(vector) ?? '');
    const answer = await sendLines(url, vector.headers, body, body ? 'POST' : 'GET');
    const [got] = seen.splice(0);
    if (vector.expect.ok) {
      const lines = got.raw.flatMap((name, at) => (at % 2 ? [] : [[name, got.raw[at + 1]]]));
      assert.deepEqual([mirrored(lines), got.body], [mirrored(vector.expect.headers), body], vector.name);
    } else {
      assert.deepEqual(
        [answer.status, JSON.parse(answer.text).error.code, got],
        [400, vector.expect.code, undefined],
        vector.name,
      );
    }
  }
});

test('no other spelling of the path or method reaches the server', async () => {
  const { url, seen } = await start(['--pass', '/oauth/token']);
  const spellings = [
    '/mcp/',
    '/MCP',
    '//mcp',
    '/%6dcp',
    '/mcp;a',
    '/mcp#',
    '/a/../mcp',
    'http://a/mcp',
    '/oauth/token/../../mcp',
    '/',
  ];
  for (const path of spellings) assert.equal(await status(url, 'POST', path, US), 404, path);
  for (const path of [
    '/.well-known/../mcp',
    '/.well-known/%2e%2e/mcp',
    '/.well-known/..;/mcp',
    '/.well-known/a\\..\\..\\mcp',
  ])
    assert.equal(await status(url, 'GET', path), 404, path);
  for (const [method, path] of [
    ['PUT', '/mcp'],
    ['GET', '/mcp'],
    ['DELETE', '/mcp'],
    ['OPTIONS', '/mcp'],
    ['POST', '/.well-known/a'],
  ])
    assert.equal(await status(url, method, path, US), 405, method);
  assert.deepEqual([await status(url, 'GET', '/healthz'), seen], [200, []]);

  const served = [
    'GET /mcp?a=%20',
    'DELETE /mcp',
    'OPTIONS /mcp',
    'GET /.well-known/oauth-protected-resource/mcp',
  ];
  for (const each of served) await status(url, ...each.split(' '));
  await status(url, 'POST', '/oauth/token', 'a=1');
  assert.deepEqual(
    seen.map((each) => `${each.method} ${each.url}${each.body}`),
    [...served, 'POST /oauth/tokena=1'],
  );
});

test('end-to-end headers pass both ways, and hop-by-hop ones do not', async () => {
  const respond = (res) =>
    res.writeHead(201, ['Set-Cookie', 'a', 'Set-Cookie', 'b', 'Connection', 'X-Hop', 'X-Hop', '1']).end();
  const { url, seen } = await start([], { respond });
  const kept = {
    host: 'mcp.example',
    origin: 'https://app.example',
    authorization: 'a',
    'mcp-session-id': 's',
    'mcp-param-region': 'us',
  };
  const hops = {
    connection: 'X-Hop, Mcp-Name, Mcp-Param-Region, Host',
    'x-hop': '1',
    te: 'trailers',
    'proxy-authorization': 'p',
    'keep-alive': '1',
  };
  const headers = { ...CALL_HEADERS, ...kept, ...hops, 'X-Forwarded-For': '192.0.2.1' };
  const [response] = await once(request(url, { method: 'POST', headers, agent: false }).end(US), 'response');
  assert.deepEqual(
    [response.statusCode, response.headers['set-cookie'], response.headers['x-hop']],
    [201, ['a', 'b'], undefined],
  );
  const { connection, 'content-length': _length, ...got } = seen[0].headers;
  const mirrored = { 'mcp-protocol-version': '2026-07-28', 'mcp-method': 'tools/call', 'mcp-name': 'sql' };
  assert.deepEqual(
    [got, connection],
    [{ ...kept, ...mirrored, 'x-forwarded-for': '192.0.2.1, 127.0.0.1' }, 'keep-alive'],
  );
  assert.equal((await sendLines(url, [['Host', 'other']], '{}')).status, 400);
});

test('with --rewrite-host the proxy checks Host itself', async () => {
  for (const [host, args] of Object.entries({
    'localhost:1': [],
    'mcp.example': ['--allow-host', 'MCP.example'],
  })) {
    const { url, seen } = await start(['--rewrite-host', ...args]);
    const as = (Host) => status(url, 'GET', '/mcp', '', { Host });
    assert.deepEqual([await as('rebound.example'), await as(host)], [403, 200]);
    assert.match(
      `${seen[0].headers.host} ${seen[0].headers['x-forwarded-host']}`,
      new RegExp(`^127.0.0.1:\\d+ ${host}$`),
    );
  }
});

test("an https upstream is verified under its own name, whatever the caller's Host, and keeps its query", async () => {
  const [key, cert] = [`${scratch}/key.pem`, `${scratch}/cert.pem`];
  await exec('openssl', [
    ...'req -x509 -newkey rsa:2048 -nodes -subj /CN=a -addext subjectAltName=IP:127.0.0.1'.split(' '),
    '-keyout',
    key,
    '-out',
    cert,
  ]);
  const { seen, listener } = careless();
  const upstream =
    `${await listen(createHttpsServer({ key: readFileSync(key), cert: readFileSync(cert) }, listener))}?k=1`.replace(
      'http',
      'https',
    );
  const send = async (env) =>
    status((await startProxy(upstream, [], env)).url, 'POST', '/mcp?a=2', US, {
      ...withRegion('us'),
      Host: 'other.example',
    });
  assert.deepEqual([await send({}), await send({ NODE_EXTRA_CA_CERTS: cert })], [502, 200]);
  assert.deepEqual(
    seen.map(({ url }) => url),
    ['/mcp?k=1&a=2'],
  );
});

test('SSE comes event by event, and a disconnect reaches the server, also before its answer', async () => {
  const events = new EventEmitter();
  const { url } = await start([], { respond: (res) => events.emit('open', res) });
  for (const isAnswered of [true, false]) {
    const abort = new AbortController();
    const response = post(url, withRegion('us'), us, { signal: abort.signal });
    response.catch(() => {});
    const [res] = await once(events, 'open');
    if (isAnswered) {
      res.writeHead(200, { 'Content-Type': 'text/event-stream' }).flushHeaders();
      const reader = (await response).body.getReader();
      for (const event of ['data: 1\n\n', 'data: 2\n\n']) {
        res.write(event);
        assert.equal(Buffer.from((await reader.read()).value).toString(), event);
      }
    }
    abort.abort();
    await once(res, 'close');
  }
});

test('a caller that does not read holds the server back, and loses nothing', async () => {
  const [chunk, count] = [Buffer.alloc(1 << 20), 200];
  let written = 0;
  const respond = async (res) => {
    for (; written < count; written++) if (!res.write(chunk)) await once(res, 'drain');
    res.end();
  };
  const [response] = await once(request((await start([], { respond })).url).end(), 'response');
  for (let before = -1; before !== written; await sleep(200)) before = written;
  assert.ok(written < count / 2);
  let bytes = 0;
  for await (const part of response) bytes += part.length;
  assert.equal(bytes, count << 20);
});

test('an event that the server sent before it broke off arrives, and the stream does not look whole', async () => {
  const respond = (res) =>
    res.socket.end('HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n9\r\ndata: 1\n\n\r\nbroken');
  const socket = await connected((await start([], { respond })).url);
  socket.write(rawCall('us'));
  assert.match(await text(socket), /\r\n9\r\ndata: 1\n\n\r\n$/);
});

test('calls that arrive together get their own answers, in order on each connection', async () => {
  const respond = (res, { headers }) => {
    res.write('<');
    res.end(`${headers['mcp-param-region']}>`);
  };
  const { url } = await start([], { respond });
  const regions = Array.from({ length: 20 }, (_, at) => [`a${at}`, `b${at}`, `c${at}`]);
  const answers = regions.map(async ([first, second, last]) => {
    const socket = await connected(url);
    socket.write(rawCall(first, 'keep-alive') + rawCall(second, 'keep-alive') + rawCall(last));
    return (await text(socket)).match(/\w+(?=>)/g);
  });
  assert.deepEqual(await Promise.all(answers), regions);
});

test('an upstream that is down gives 502, one that breaks off is not asked twice, and it may come back', async () => {
  let respond = (res) => res.destroy();
  const { seen, listener } = careless({ respond: (res) => respond(res) });
  const server = createServer(listener);
  const upstream = await listen(server);
  await once(server.close(), 'close');
  const { url } = await startProxy(upstream);
  const ping = () => post(url, {}, { jsonrpc: '2.0', id: 7, method: 'ping' });
  for (const response of [
    await ping(),
    await post(url, withRegion('us'), call({ region: 'us' }, 'sql', 7)),
  ]) {
    const { id, error } = await response.json();
    assert.deepEqual([response.status, id, error.code], [502, 7, -32603]);
  }
  await once(server.listen(new URL(upstream).port, '127.0.0.1'), 'listening');
  assert.deepEqual([(await post(url, withRegion('us'), us)).status, seen.length], [502, 1]);
  respond = (res) => res.write('{', () => res.destroy());
  await assert.rejects(ping().then((response) => response.text()));
  respond = (res) => res.end();
  assert.equal((await ping()).status, 200);
});

test('an oversized upload gets 413 and is cut off; other encodings get 415', async () => {
  const { url, seen } = await start(['--max-body-bytes', '1000']);
  const socket = connect(new URL(url).port, '127.0.0.1').on('error', () => {});
  socket.write('POST /mcp HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n');
  const timer = setInterval(() => socket.write(`3e8\r\n${' '.repeat(1000)}\r\n`), 5);
  assert.match(String(await once(socket, 'data')), /^HTTP\/1.1 413/);
  await new Promise((done) => socket.on('close', done));
  clearInterval(timer);
  for (const headers of [
    { 'Content-Encoding': 'gzip' },
    { 'Content-Type': 'application/json; charset=utf-7' },
  ])
    assert.equal((await post(url, headers, { id: 1, method: 'ping' })).status, 415);
  assert.deepEqual(seen, []);
});

test('SIGTERM lets a call finish, ends an open stream, and exits 0', async () => {
  const events = new EventEmitter();
  const { url, child } = await start([], { respond: (res) => events.emit('open', res) });
  const stream = fetch(url).catch(() => 'ended');
  await once(events, 'open');
  const response = post(url, withRegion('us'), us);
  const [res] = await once(events, 'open');
  child.kill();
  while (await status(url, 'GET', '/healthz').catch(() => 0)) await sleep(10);
  res.end('done');
  assert.deepEqual(
    [await (await response).text(), await once(child, 'exit'), await stream],
    ['done', [0, null], 'ended'],
  );
});

test('check explains the log, which holds no credential and no other argument', async () => {
  const tool = sqlTool();
  tool.inputSchema.properties.key = { ...marked('Key'), format: 'password' };
  const { url, logged } = await start([], { tools: [tool] });
  const secret = { Authorization: 'Bearer secret', 'Mcp-Param-Other': 'secret' };
  const requests = [
    [withRegion('Z%C3%BCrich'), call({ region: 'Zürich', query: 'secret' })],
    [{ ...CALL_HEADERS, 'Mcp-Param-Key': 'secret-a' }, call({ key: 'secret-b', rows: ['secret'] })],
    [
      { ...CALL_HEADERS, 'Mcp-Method': 'resources/read', 'Mcp-Name': 'pg://a:secret@b' },
      message('resources/read', { uri: 'pg://a:secret@c' }),
    ],
    [CALL_HEADERS, call({ REGION: 'secret' })],
    [{}, '{"id":1,"method":"tools/call","params":{"name":"sql","arguments":{"key":"secret\\ud800"}}}'],
    [{ ...withRegion('secret'), 'Mcp-Name': 'other' }, call({ region: 'secret' }, 'other')],
    [{}, '{"secret'],
  ];
  for (const [headers, body] of requests) await post(`${url}?key=secret`, { ...secret, ...headers }, body);
  const log = (await logged(requests.length)).join('\n');
  assert.doesNotMatch(log, /secret/);
  const result = await report(['check', '-'], log);
  assert.deepEqual(
    result.requests.map(({ problems }) => problems.map(({ rule }) => rule).join()),
    [
      'header-mismatch',
      'argument-not-mirrorable,header-mismatch',
      'header-mismatch',
      'body-ambiguous',
      'argument-not-mirrorable',
      'tool-unknown',
      'body-unparsable',
    ],
  );
  assert.match(result.requests[0].problems[0].hint, /percent-encoded/);
  assert.equal(result.requests[0].problems[0].expected, 'Mcp-Param-Region: =?base64?WsO8cmljaA==?=');
});

test('a log of format 1 stays readable', async () => {
  const line = {
    format: 'mcp-headers/refusal/1',
    status: 400,
    problems: [{ rule: 'header-mismatch', header: 'Mcp-Param-Region', message: 'differs' }],
    headers: Object.entries(withRegion('US')),
    body: us,
    inputSchema: sqlTool().inputSchema,
  };
  const [{ problems }] = (await report(['check', '-'], JSON.stringify(line))).requests;
  assert.deepEqual(problems, [
    { ...line.problems[0], expected: 'Mcp-Param-Region: us', hint: 'values are case-sensitive' },
  ]);
});

test("the guard's options hold", async () => {
  const reporting = await start(['--report-only']);
  assert.equal((await post(reporting.url, withRegion('eu'), us)).status, 200);
  assert.equal(reporting.seen[0].headers['mcp-param-region'], 'eu');
  assert.equal(verdictsOf(await report(['check', '-'], (await reporting.logged(1))[0])), 'mismatch');

  const { url } = await start(
    ['--tools', TOOLS, '--legacy', 'reject', '--unknown-tool', 'allow', '--vary-by', 'a,b'],
    { tools: [] },
  );
  assert.deepEqual(await refusalOf(await post(url, withRegion('eu'), us)), [400, -32020, 'header-mismatch']);
  assert.equal((await (await post(url, {}, { id: 1, method: 'ping' })).json()).error.code, -32022);
  assert.equal((await post(url, { ...CALL_HEADERS, 'Mcp-Name': 'hidden' }, call({}, 'hidden'))).status, 200);
});

test('bad options exit 2 with the cause', async () => {
  const taken = await serve(() => {});
  const upstream = ['--upstream', taken];
  for (const [args, cause] of [
    [[], /--upstream/],
    [['--upstream', 'localhost:8000'], /http:\/\//],
    [['--upstream', taken.replace('//', '//me:secret@')], /cannot hold credentials/],
    [[...upstream, '--listen', '99999'], /HOST:PORT/],
    [[...upstream, '--listen', new URL(taken).host], /EADDRINUSE/],
    [[...upstream, '--pass', 'token'], /exact path/],
    [[...upstream, '--pass', '/MCP/'], /unchecked/],
    [[...upstream, '--allow-host', 'a'], /--rewrite-host/],
    [[...upstream, '--max-body-bytes', '0'], /at least 1/],
    [[...upstream, '--vary-by', 'a b'], /header names/],
    [
      [
        ...upstream,
        '--tools',
        file('bad.json', { name: 'a', inputSchema: { properties: { a: marked('') } } }),
      ],
      /annotation-empty/,
    ],
  ]) {
    const { status: code, stderr } = await cli(['proxy', ...args]);
    assert.equal(code, 2);
    assert.match(stderr, cause);
  }
});

test("a call that offers an upgrade or expects 100, as Java's and curl's do, is served", async () => {
  const { url, seen } = await start();
  const lines = Object.entries({
    ...withRegion('us'),
    Connection: 'Upgrade, HTTP2-Settings',
    Upgrade: 'h2c',
    'HTTP2-Settings': 'AA',
    Expect: '100-continue',
  });
  assert.equal((await sendLines(url, lines, US)).status, 200);
  assert.deepEqual(
    [seen[0].body, seen[0].raw.filter((name) => /upgrade|settings|expect/i.test(name))],
    [US, []],
  );
});

test.run();
