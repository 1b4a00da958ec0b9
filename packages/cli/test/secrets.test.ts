import assert from 'node:assert/strict';
import { encodeHeaderValue } from 'mcp-headers';
import { test } from 'uvu';
import { CALL_HEADERS, call, marked, message, withRegion } from '../../core/test/support/requests.js';
import { closeServers, serve } from '../../core/test/support/sockets.js';
import { cli, file, report } from './support/cli.js';
import { http, response } from './support/traffic.js';

const properties = {
  region: marked('Region'),
  api_key: marked('Key'),
  pin: marked('Code', 'integer'),
  token: { type: ['string', 'null'], 'x-mcp-header': 'T' },
};
const tools = ['--tools', file('secret-tools.json', { name: 'sql', inputSchema: { properties } })];
const DB = 'postgres://app:SECRET1@db/main?sig=SECRET2';
const read = (sent, uri = DB) =>
  http(
    { ...CALL_HEADERS, 'Mcp-Method': 'resources/read', ...(sent && { 'Mcp-Name': sent }) },
    JSON.stringify(message('resources/read', { uri })),
  );
const calling = (headers, args) => http({ ...CALL_HEADERS, ...headers }, JSON.stringify(call(args)));
const refused = (said) => response({ error: { code: -32020, message: said } }, 400);
const long = `postgres://app:SECRET${'x'.repeat(200)}@db`;

const capture = [
  read(DB.replace('SECRET1', 'SECRET3')),
  read(DB.replace('SECRET2', 'SECRET3')),
  calling({ 'Mcp-Param-Key': 'SECRET-a' }, { api_key: 'SECRET-bc' }),
  read(encodeURIComponent(DB)),
  read(encodeHeaderValue(`${DB}é`), 'file:///a'),
  read(`${DB}é`, `${DB}é`),
  read(long.slice(0, 30), long),
  read('x', 'postgres://app:SE/CRET?SECRET@db'),
  read('x', 'jdbc:sqlserver://db;password=SECRET#SECRET'),
  calling({}, { api_key: 'SECRET', token: 'SECRET', pin: 86420 }),
  calling({ 'Mcp-Param-Key': 'SECRETé', 'Mcp-Param-Code': '86420' }, {}),
  http({ 'Mcp-Param-Key': 'SECRET' }, '{"id":1,"method":"tools/call","params":{"name":"sql"}}'),
  read(DB) + refused(`"${DB}" is not "${DB.slice(0, 22)}`),
  calling(
    { 'Mcp-Param-Key': 'SECRET-a', Authorization: 'Bearer SECRET-b' },
    { api_key: 'SECRET-a', query: `SECRET ${'q'.repeat(99)}` },
  ) + refused('got SECRET-a, SECRET-b and SECRET qqqqqqqqqq...'),
  `POST /mcp HTTP/1.1\n${Object.entries({ ...CALL_HEADERS, 'Mcp-Param-Key': 'SECRETé' })
    .map((line) => `${line.join(': ')}\n`)
    .join('')}\n`,
].join('');

for (const format of ['text', 'json', 'sarif', 'github', 'junit']) {
  test(`${format}: check masks credentials in URIs, sensitive arguments and a server's echo of them`, async () => {
    for (const legacy of ['verify', 'pass']) {
      const { stdout, stderr } = await cli(['check', '-', ...tools, '--format', format, '--legacy', legacy], {
        input: capture,
      });
      assert.match(stdout, /postgres:\/\/\*\*\*@db\/main\?sig=\*\*\*/);
      assert.doesNotMatch(stdout + stderr, new RegExp(`CRET|86420|${btoa(DB).slice(20, 28)}`));
    }
  });

  test(`${format}: the commands of Azure Pipelines and TeamCity stay text`, async () => {
    const input = http(withRegion('##vso[task.complete]##teamcity[buildStop]'));
    const { stdout } = await cli(['check', '-', ...tools, '--format', format], { input });
    assert.match(stdout, /#vso\[/);
    assert.doesNotMatch(stdout, /##\w*\[/);
  });
}

test('a masked mismatch still says how the two sides differ', async () => {
  const { requests } = await report(['check', '-', ...tools], capture);
  assert.deepEqual(
    requests.slice(0, 3).map(({ problems }) => problems[0].message.split('; ')[1]),
    [
      'they differ in the credentials',
      'they differ in the value of "sig"',
      'they have 8 and 9 characters, and differ from character 8',
    ],
  );
  assert.match(requests[3].problems[0].hint, /percent-encoded/);
});

test('a mistyped command line is not echoed', async () => {
  const url = await serve((req, res) => res.writeHead(404).end(`no ${req.url}`));
  const runs = [
    ['probe', url, '--headers=Authorization: Bearer SECRET'],
    ['probe', url, '--token=SECRET'],
    ['probe', url, '--header', 'Authorization:', 'Bearer', 'SECRET'],
    ['lint', url, '--header', 'Authorization:Bearer', 'SECRET'],
    ['lint', 'absent.json', '-H', 'Authorization:', 'Bearer', 'SECRET'],
    ['lint', 'Authorization: Bearer SECRET'],
    ['lint', 'me:SECRET@127.0.0.1/mcp?key=SECRET'],
    ['lint', `${url}/SECRET?key=SECRET`],
    ['probe', `${url}/SECRET`],
    ['probe', url, '--timeout', 'X-Key: SECRET'],
    ['check', `${url.replace('//', '//me:SECRET@')}/SECRET`],
    ['check', '-', '--tools', 'ftp://me:SECRET@127.0.0.1/SECRET'],
    [`${url}/SECRET?key=SECRET`],
  ];
  for (const args of runs) {
    const { stdout, stderr, status } = await report(args);
    assert.equal(status, 2, args.join(' '));
    assert.doesNotMatch(stdout + stderr, /SECRET/);
  }
});

test('lint ends at its timeout, while the server keeps answering', async () => {
  const url = await serve((_req, res) => {
    const timer = setInterval(() => res.write(' '), 10);
    res.on('close', () => clearInterval(timer)).writeHead(200, { 'Content-Type': 'application/json' });
  });
  const { status, stderr } = await cli(['lint', url, '--timeout', '0.2'], { timeout: 60_000 });
  assert.deepEqual([status, /timed out/i.test(stderr)], [2, true]);
});

test.after(closeServers);
test.run();
