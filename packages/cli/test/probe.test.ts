import assert from 'node:assert/strict';
import { buffer } from 'node:stream/consumers';
import { tryParse } from 'mcp-headers/internal';
import { mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { answer } from '../../../examples/answer.js';
import { tools } from '../../../examples/tools.js';
import { closeServers, serve } from '../../core/test/support/sockets.js';
import { cli, exec, report } from './support/cli.js';
import { sdkListener } from './support/sdk-server.js';

const TOOL = ['--tool', 'execute_sql'];
const probe = (url, ...args) => report(['probe', url, ...args]);
const failed = ({ cases }, level) =>
  cases.filter((each) => each.result === 'fail' && each.level === level).map(({ name }) => name);

function respond(res, body) {
  const [status, response] = answer(body);
  res.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(response));
}

const guard = mcpHeaders({ tools });
const guarded = (req, res) => guard(req, res, () => respond(res, req.body));

const messageOf = (body) => [tryParse(body) ?? { id: 1, params: {} }].flat()[0];

async function careless() {
  const seen = [];
  const url = await serve(async (req, res) => {
    const body = (await buffer(req)).toString();
    seen.push({
      body,
      lines: req.rawHeaders.flatMap((name, at) =>
        at % 2 === 0 && /^mcp-/i.test(name) ? `${name}: ${req.rawHeaders[at + 1]}` : [],
      ),
    });
    respond(res, messageOf(body));
  });
  return { url, seen };
}

test('the guarded example passes every case, even with --strict', async () => {
  const { cases, summary, status } = await probe(await serve(guarded), ...TOOL, '--strict');
  assert.ok(cases.length >= 50);
  assert.equal(new Set(cases.map(({ name }) => name)).size, cases.length);
  assert.deepEqual([summary, status], [{ pass: cases.length, fail: 0, skipped: 0 }, 0]);
});

test('a server that checks nothing fails the refusal cases only, and only the named tool is called', async () => {
  const { url, seen } = await careless();
  const result = await probe(url, ...TOOL);
  assert.equal(result.status, 1);
  for (const { name, result: outcome } of result.cases) {
    if (/missing|different|repeated|raw|unsafe/.test(name)) assert.equal(outcome, 'fail', name);
    if (/name in|padded|: Base64$|in Base64$/.test(name)) assert.equal(outcome, 'pass', name);
  }
  assert.deepEqual(namesIn(seen), ['execute_sql']);
});

const namesIn = (seen) =>
  [
    ...new Set(seen.map(({ body }) => messageOf(body).params).flatMap(({ name, uri }) => name ?? uri ?? [])),
  ].filter((name) => !name.includes('no-such'));

test('without --tool, nothing that exists is named, and the run says what it left out', async () => {
  const { url, seen } = await careless();
  const { stdout, status } = await cli(['probe', url]);
  assert.deepEqual([status, seen.length > 20, namesIn(seen)], [1, true, []]);
  assert.match(
    stdout,
    /skipped\nnot tested: Mcp-Param-\* headers \(add --tool with execute_sql.*\nnot tested: .*--origin/,
  );
});

test('each printed command sends the same header bytes and body', async () => {
  const { url, seen } = await careless();
  const { cases } = await probe(url, ...TOOL);
  const probed = new Set(seen.splice(0).map((each) => JSON.stringify(each)));
  const commands = cases.flatMap(({ reproduce }) => reproduce ?? []);
  await exec('bash', [], { input: commands.join('\n'), env: { no_proxy: '*' } });
  assert.equal(seen.length, commands.length);
  for (const each of seen) assert.ok(probed.has(JSON.stringify(each)), JSON.stringify(each));
});

test('credentials and unmirrored arguments are sent, and never printed', async () => {
  const { url, seen } = await careless();
  const args = JSON.stringify({ region: "it's $(x)", query: 'secret' });
  const { stdout, stderr } = await probe(
    `${url.replace('//', '//me:secret@')}?key=secret`,
    ...TOOL,
    '--args',
    args,
    '-H',
    'X-Key: secret',
  );
  assert.match(seen.at(-1).body, /secret/);
  assert.match(stdout, /\$MCP_URL.*\$MCP_X_KEY.*\$MCP_AUTHORIZATION/);
  assert.doesNotMatch(stdout + stderr, new RegExp(`secret|${btoa('me:secret')}`));
});

for (const responseMode of ['json', 'sse']) {
  test(`reports what the official server lets through (${responseMode})`, async () => {
    const result = await probe(await serve(sdkListener({ responseMode })), ...TOOL);
    assert.deepEqual(failed(result, 'spec'), [
      'Mcp-Param-Region: raw Latin-1',
      'Mcp-Param-Region: Base64 with a byte order mark added',
      'Mcp-Param-Tenant: raw Latin-1',
      'Mcp-Param-Tenant: Base64 with a byte order mark added',
    ]);
    assert.ok(failed(result, 'choice').includes('Mcp-Param-Region: header without an argument'));
    assert.deepEqual([result.summary.skipped, result.status], [0, 1]);
  });
}

test('a failed choice case counts only with --strict', async () => {
  const url = await serve((req, res) =>
    req.headers['mcp-name'] === 'probe' ? res.writeHead(400).end() : guarded(req, res),
  );
  const result = await probe(url);
  assert.deepEqual(
    [failed(result, 'choice'), result.status],
    [['Mcp-Name: on a method that has no name'], 0],
  );
  assert.equal((await probe(url, '--strict')).status, 1);
});

test('waits out a 429, and does not wait for an SSE stream to close', async () => {
  let count = 0;
  const url = await serve((req, res) => {
    if (count++ % 2 === 0) return res.writeHead(429, { 'Retry-After': '0' }).end();
    guard(req, res, () =>
      res
        .writeHead(200, { 'Content-Type': 'text/event-stream' })
        .write(`data: ${JSON.stringify(answer(req.body)[1])}\n\n`),
    );
  });
  assert.equal((await probe(url)).status, 0);
});

test('a server that stops answering is exit 3, never a pass', async () => {
  let count = 0;
  const { summary, status } = await probe(
    await serve((req, res) => (count++ < 3 ? guarded(req, res) : req.destroy())),
  );
  assert.deepEqual([summary.fail, status], [0, 3]);
  assert.ok(summary.skipped > summary.pass);
});

test('stops with the cause when a correct request cannot get through', async () => {
  const elsewhere = await careless();
  const legacyError = JSON.stringify({
    jsonrpc: '2.0',
    id: null,
    error: { code: -32000, message: 'Server not initialized' },
  });
  const obstacles = [
    [(_req, res) => res.writeHead(401).end(), /credentials/],
    [(_req, res) => res.writeHead(404).end(), /URL/],
    [(_req, res) => res.end('<html>'), /URL/],
    [(_req, res) => res.writeHead(400).end(legacyError), /legacy/],
    [
      (_req, res) => res.end('{"jsonrpc":"2.0","id":1,"error":{"code":{"toString":0}}}'),
      /a correct tools\/list/,
    ],
    [(_req, res) => res.writeHead(307, { Location: elsewhere.url }).end(), /redirect/],
    [() => {}, /no answer within/, '--timeout', '0.2'],
    [guarded, /no tool called/, '--tool', 'absent'],
    [guarded, /JSON object/, ...TOOL, '--args', '[]'],
  ];
  for (const [listener, cause, ...args] of obstacles) {
    const { status, stderr } = await probe(await serve(listener), ...args);
    assert.equal(status, 2);
    assert.match(stderr, cause);
  }
  assert.deepEqual(elsewhere.seen, []);
});

test.after(closeServers);
test.run();
