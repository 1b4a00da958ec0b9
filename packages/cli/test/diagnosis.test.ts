import assert from 'node:assert/strict';
import { test } from 'uvu';
import { CALL_HEADERS, call, withRegion } from '../../core/test/support/requests.js';
import { capturePath, report } from './support/cli.js';
import { check, http, response, verdictsOf } from './support/traffic.js';

const param = (name, value) => ({ ...CALL_HEADERS, [`Mcp-Param-${name}`]: value });

const wrap = (text) => `=?base64?${Buffer.from(text).toString('base64')}?=`;

const CAUSES = [
  [withRegion('Z%C3%BCrich'), { region: 'Zürich' }, /percent-encoded/],
  [withRegion('Zürich'), { region: 'Zürich' }, /raw UTF-8/],
  [withRegion('=?base64?SGk?='), { region: 'Hi' }, /padding/],
  [withRegion('=?base64?fn5-?='), { region: '~~~' }, /URL-safe/],
  [withRegion('=?base64?6Q==?='), { region: 'é' }, /Latin-1/],
  [withRegion('w6k='), { region: 'é' }, /without the =\?base64/],
  [withRegion('=?UTF-8?B?w6k=?='), { region: 'é' }, /prefix/],
  [withRegion('us'), { region: ' us ' }, /outer spaces/],
  [withRegion('\u001b[31mus\u001b[0m'), { region: 'us' }, /colour code/],
  [withRegion('\u00a0us'), { region: 'us' }, /no-break space/],
  [withRegion('US'), { region: 'us' }, /case-sensitive/],
  [withRegion('us, us'), { region: 'us' }, /twice/],
  [withRegion('us,us'), { region: 'us' }, /twice/],
  [withRegion('"us"'), { region: 'us' }, /take the quotes off/],
  [withRegion('a b'), { region: 'a%20b' }, /percent-decoded/],
  [withRegion(wrap(wrap('us'))), { region: 'us' }, /once too often/],
  [withRegion(wrap('us')), { region: wrap('us') }, /itself looks like/],
  [withRegion(wrap('e\u0301')), { region: '\u00e9' }, /normalisation/],
  [CALL_HEADERS, { Region: 'us' }, /letter case of the schema/],
  [withRegion('us'), {}, /leave the header out/],
  [withRegion('eu'), { region: 'us' }, /^none$/],
  [param('Dry', 'True'), { dry: true }, /lower case/],
  [param('Rows', '1e3'), { rows: 1000 }, /plain decimal/],
  [param('Regoin', 'us'), { region: 'us' }, /"Mcp-Param-Regoin".*misspelt/],
  [{ ...CALL_HEADERS, Mcp_Param_Region: 'us' }, { region: 'us' }, /misspelt/],
  [param('Region ', 'us'), { region: 'us' }, /no space before/],
  [{ ...CALL_HEADERS, 'User-Agent': 'Mozilla/5.0' }, { region: 'us' }, /browser/],
  [CALL_HEADERS, { region: 'us' }, /listed the tools/],
];

test('each fault gets its likely cause, and a plain difference gets none', async () => {
  const { requests } = await check(
    CAUSES.map(([headers, args]) => JSON.stringify({ headers, body: call(args) })).join('\n'),
  );
  for (const [index, [, , cause]] of CAUSES.entries())
    assert.match(requests[index].problems[0].hint ?? 'none', cause);
});

test('a name that nginx drops is pointed out', async () => {
  const { requests } = await report([
    'check',
    capturePath('nginx-access.jsonl'),
    '--tools',
    capturePath('tools.json'),
  ]);
  assert.match(requests[9].problems[0].hint, /nginx drop/);
});

const notesOf = ({ requests }) => requests.map(({ notes = [] }) => notes.map(({ rule }) => rule).join());

test("the server's own mistakes are noted", async () => {
  const [accepted, refused] = [response({ result: {} }), response({ error: { code: -32020 } }, 400)];
  const lying = http(withRegion('eu'));
  const result = await check(
    lying +
      accepted +
      http() +
      refused +
      lying +
      refused +
      http() +
      accepted +
      lying +
      response({ id: 2, result: {} }),
  );
  assert.deepEqual(notesOf(result), ['server-accepted', 'server-refused', '', '', '']);
});

test('a call, list, retry is recognised', async () => {
  assert.deepEqual(notesOf(await report(['check', capturePath('raw-sdk-client-sse.http')])), [
    '',
    'retried',
    '',
    '',
    '',
  ]);
});

test('a legacy request that contradicts itself is a mismatch, or what --legacy makes it', async () => {
  const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
  const text = http({ 'Mcp-Method': 'tools/list' }, ping) + http({}, ping);
  const passed = await check(text, '--legacy', 'pass');
  assert.deepEqual(
    [verdictsOf(passed), notesOf(passed), passed.status],
    ['ok ok', ['legacy-contradiction', ''], 0],
  );
  assert.equal(verdictsOf(await check(text)), 'mismatch ok');
  assert.equal(verdictsOf(await check(text, '--legacy', 'reject')), 'mismatch mismatch');
});

test('a legacy name in raw UTF-8 passes, and one in Latin-1 does not', async () => {
  const body = '{"jsonrpc":"2.0","id":1,"method":"prompts/get","params":{"name":"\\u00e9"}}';
  const text = http({ 'Mcp-Name': 'é' }, body);
  assert.equal(
    verdictsOf(await check(Buffer.concat([Buffer.from(text), Buffer.from(text, 'latin1')]))),
    'ok mismatch',
  );
});

test('a refusal of a request that looks right gets the cause that the request and the message bear out', async () => {
  const legacy = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
  const prompt = { ...CALL_HEADERS, 'Mcp-Method': 'prompts/get' };
  const cases = [
    [http(withRegion(wrap('us'))), 'Mcp-Param-Region differs', /Mcp-Param-\* is in the Base64 form/],
    [
      http({ ...withRegion(wrap('us')), 'Mcp-Name': wrap('sql') }),
      'bad Mcp-Name',
      /^Mcp-Name is in the Base64 form/,
    ],
    [
      http(withRegion(''), JSON.stringify(call({ region: '' }))),
      'Mcp-Param-Region is missing',
      /drop a header that is empty/,
    ],
    [
      http(CALL_HEADERS, JSON.stringify(call({}))),
      'missing Mcp-Param-Zone',
      /no Mcp-Param-\* at all: its schema may be older/,
    ],
    [http(CALL_HEADERS, JSON.stringify(call({}))), 'missing Mcp-Method', /change a header$/],
    [http({}, legacy), 'Mcp-Method is required', /legacy request/],
    [http(), 'no', /newer schema/],
    [http(prompt, JSON.stringify({ ...call({}), method: 'prompts/get' })), 'no', /change a header$/],
  ];
  const { requests } = await check(
    cases.map(([request, message]) => request + response({ error: { code: -32020, message } }, 400)).join(''),
  );
  for (const [index, [, said, hint]] of cases.entries()) {
    assert.ok(requests[index].notes[0].message.includes(said));
    assert.match(requests[index].notes[0].hint, hint);
  }
});

const preflight = (answer, asked = 'content-type,mcp-method,mcp-param-region') =>
  `OPTIONS /mcp HTTP/1.1\r\nHost: a\r\nAccess-Control-Request-Headers: ${asked}\r\n\r\nHTTP/1.1 204 No Content\r\n${answer}\r\n\r\n`;

test('a preflight that does not allow the headers is noted, with the line that would', async () => {
  const blocked = preflight('Access-Control-Allow-Headers: Content-Type, Mcp-Method, Mcp-Param-*');
  const { requests } = await check(blocked + http());
  assert.match(requests[0].notes[0].message, /did not allow mcp-param-region \(/);
  assert.match(
    requests[0].notes[0].hint,
    /Headers: Content-Type, Mcp-Method, MCP-Protocol-Version, Mcp-Name, Mcp-Param-Region, Mcp-Param-Rows/,
  );
  const verbose = blocked
    .replace(/^(?=.)/gm, '< ')
    .replace(/^< (?=OPTIONS|Host|Access-Control-Request)/gm, '> ')
    .replace('\r\n\r\n', '\r\n> \r\n');
  const command = `curl -i -X OPTIONS http://a/mcp -H 'Access-Control-Request-Headers: mcp-name'\n${blocked.slice(blocked.indexOf('HTTP/1.1 204'))}`;
  for (const alone of [blocked, verbose, command]) {
    const result = await check(alone);
    assert.deepEqual([notesOf(result), result.status], [['cors-blocked'], 3]);
  }
  const wildcard = 'Access-Control-Allow-Headers: *';
  const credentials = preflight(`${wildcard}\r\nAccess-Control-Allow-Credentials: true`);
  assert.deepEqual(notesOf(await check(credentials + http())), ['cors-blocked']);
  for (const text of [preflight(wildcard) + http(), credentials + http() + response({ result: {} })])
    assert.deepEqual(notesOf(await check(text)), ['']);
});

test('an argument that cannot be made text does not stop the explanation', async () => {
  const request = http(withRegion('us'), JSON.stringify(call({ region: { toString: 0 } })));
  const result = await check(request + response({ error: { code: -32020, message: 'no' } }, 400));
  assert.deepEqual([notesOf(result), result.status], [['server-refused'], 1]);
});

test.run();
