// `probe` on servers that have one fault each.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { corsHeaders, defineTool, validateRequest } from 'mcp-headers';
import { tryParse } from 'mcp-headers/internal';
import { test } from 'uvu';
import { answer } from '../../../examples/answer.js';
import { tools } from '../../../examples/tools.js';
import { closeServers, serve } from '../../core/test/support/sockets.js';
import { cli, report } from './support/cli.js';

const TOOL = ['--tool', 'execute_sql'];

/** A correct server, but for what `fault` makes of a verdict. Null accepts the request. */
function server(fault = (verdict) => verdict, options = {}) {
  return serve(async (req, res) => {
    const body = await text(req);
    const verdict = fault(validateRequest(req.rawHeaders, body, tools[0], options), req, body);
    const [status, response] =
      verdict?.ok === false ? [400, verdict.response] : answer([tryParse(body) ?? { id: 1 }].flat()[0]);
    res.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(response));
  });
}

const refusal = (code) => ({
  ok: false,
  response: { jsonrpc: '2.0', id: 1, error: { code, message: 'no' } },
});
const ignoring = (pattern) => (verdict) => (pattern.test(verdict.problems?.[0].message) ? null : verdict);

async function failures(url, ...args) {
  const { cases } = await report(['probe', await url, ...args]);
  return cases.filter(({ result }) => result !== 'pass').map(({ name, level }) => `${name} (${level})`);
}

test('without a fault, it passes every case', async () => {
  assert.deepEqual(await failures(server(), ...TOOL), []);
});

for (const [name, [start, failed, ...args]] of Object.entries({
  'accepts a request with no version in _meta': [
    () => server(ignoring(/_meta has no/)),
    /^MCP-Protocol-Version: no (?:version in )?_meta \(spec/,
  ],
  'answers -32022 to an older version in _meta': [
    () => server((verdict, _, body) => (body.includes('Version":"2025') ? refusal(-32022) : verdict)),
    /older version in _meta \(spec/,
  ],
  'cannot decode a Base64 name': [
    () => server((verdict, req) => (req.headers['mcp-name']?.startsWith('=?') ? refusal(-32020) : verdict)),
    /, in Base64 \(spec/,
  ],
  'lets legacy headers lie': [
    () => server(undefined, { legacy: 'pass', unknownTool: 'allow' }),
    /legacy (?:request|batch) \(choice/,
  ],
  'checks only POSTs': [
    () => server((verdict, req) => (req.method === 'POST' ? verdict : null)),
    /on a PUT \(choice/,
  ],
  'overlooks keys in another letter case': [
    () => server(ignoring(/any letter case/)),
    /(?:letter case|long s).* \(choice/,
    ...TOOL,
  ],
  'overlooks __proto__': [() => server(ignoring(/inherit/)), /__proto__.* \(choice/, ...TOOL],
  'rounds the body': [() => server(ignoring(/round/)), /in the body that rounds away \(choice/, ...TOOL],
})) {
  test(`fails a server that ${name}, for that alone`, async () => {
    const found = await failures(start(), ...args);
    assert.ok(found.length > 0);
    for (const each of found) assert.match(each, failed);
  });
}

test('a server that refuses all legacy requests passes', async () => {
  assert.deepEqual(await failures(server(undefined, { legacy: 'reject' })), []);
});

test('every rule that a live server can show has a case that fails without it', async () => {
  const page = readFileSync('docs/rules.md', 'utf8');
  const rules = new Set(
    page.slice(0, page.indexOf('## Annotations')).match(/(?<=^\| `)[a-z]+-[a-z0-9-]+(?=` )/gm),
  );
  // The first is a server's own policy, and the second is refused with or without a look at the headers.
  assert.ok(rules.delete('legacy-request') && rules.delete('tool-unknown') && rules.size >= 12);
  for (const rule of rules) {
    const url = await server((verdict) => (verdict.problems?.[0].rule === rule ? null : verdict));
    const { stdout } = await cli(['probe', url, ...TOOL, '--strict']);
    assert.deepEqual([...new Set(stdout.match(/(?<=^ {2}error .*\[)[\w-]+(?=\]$)/gm))], [rule]);
  }
});

test('--origin checks that the preflight allows every mirrored header', async () => {
  const inner = await server();
  const cors = async (status, allowed, origin = 'https://app.example') => {
    const url = await serve(async (req, res) => {
      if (req.method === 'OPTIONS')
        return res
          .writeHead(req.headers.authorization ? 500 : status, {
            'Access-Control-Allow-Origin': origin,
            'Access-Control-Allow-Headers': allowed.join(),
          })
          .end();
      const body = await text(req);
      res.end(JSON.stringify(answer(tryParse(body) ?? { id: 1 })[1]));
    });
    const { cases } = await report([
      'probe',
      url,
      '--origin',
      'https://app.example/page',
      '-H',
      'Authorization: a',
    ]);
    return cases.find(({ name }) => name.startsWith('CORS')).message ?? 'pass';
  };
  const all = ['content-type', ...corsHeaders(tools)];
  assert.deepEqual([await cors(204, all), await cors(204, ['*'], '*')], ['pass', 'pass']);
  assert.match(
    await cors(204, all.slice(0, -1)),
    /not allow Mcp-Param-Tenant; answer with Access-Control-Allow-Headers: content-type, MCP/,
  );
  assert.match(await cors(401, all), /got 401/);
  assert.match(await cors(204, all, 'https://other.example'), /Allow-Origin/);
  assert.equal((await report(['probe', inner, '--origin', 'app'])).status, 2);
});

test('a token in the path, and a sensitive mirrored argument, are never printed', async () => {
  const properties = { api_key: { type: 'string' }, source: { type: 'string' } };
  const tool = defineTool({
    name: 't',
    inputSchema: { properties },
    headers: { api_key: 'Key', source: 'Source' },
  });
  const url = await serve((req, res) =>
    req.resume().on('end', () => res.end(JSON.stringify({ id: 1, result: { tools: [tool] } }))),
  );
  const args = JSON.stringify({ api_key: 'hunter22', source: 'pg://me:hunter22@db' });
  const { stdout, stderr, status } = await cli(['probe', `${url}/hunter22`, '--tool', 't', '--args', args]);
  assert.equal(status, 1);
  assert.doesNotMatch(stdout + stderr, new RegExp(`hunter22|${btoa('hunter22').slice(0, 8)}`, 'i'));
});

test.after(closeServers);
test.run();
