import assert from 'node:assert/strict';
import { test } from 'uvu';
import { CALL_HEADERS, call, withRegion } from '../../core/test/support/requests.js';
import { capturePath, report } from './support/cli.js';
import { check, http, response, verdictsOf } from './support/traffic.js';

const param = (name, value) => ({ ...CALL_HEADERS, [`Mcp-Param-${name}`]: value });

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

test('a legacy request that contradicts itself is a warning, or what --legacy makes it', async () => {
  const ping = '{"jsonrpc":"2.0","id":1,"method":"ping"}';
  const text = http({ 'Mcp-Method': 'tools/list' }, ping) + http({}, ping);
  const passed = await check(text);
  assert.deepEqual(
    [verdictsOf(passed), notesOf(passed), passed.status],
    ['ok ok', ['legacy-contradiction', ''], 0],
  );
  assert.equal(verdictsOf(await check(text, '--legacy', 'verify')), 'mismatch ok');
  assert.equal(verdictsOf(await check(text, '--legacy', 'reject')), 'mismatch mismatch');
});

test.run();
