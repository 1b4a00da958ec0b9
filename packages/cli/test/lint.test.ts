import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { test } from 'uvu';
import { stringify } from 'yaml';
import { marked, sqlTool, withRegion } from '../../core/test/support/requests.js';
import { closeServers, serve } from '../../core/test/support/sockets.js';
import { cli, file, report, scratch } from './support/cli.js';
import { sdkListener } from './support/sdk-server.js';
import { http } from './support/traffic.js';

const toolWith = (properties, name = 't') => ({ name, inputSchema: { type: 'object', properties } });
const lint = (input, ...args) =>
  report(
    ['lint', '-', ...args],
    typeof input === 'object' && !Buffer.isBuffer(input) ? JSON.stringify(input) : input,
  );
const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);
const bad = toolWith({ 'a/b': marked('A', 'number') });

const answer = { jsonrpc: '2.0', id: 1, result: { tools: [toolWith({}, 'fine'), bad] } };
const indented = (value) => JSON.stringify(value, null, 2);

for (const [name, text] of Object.entries({
  'a bare schema': indented(bad.inputSchema),
  'a tool': indented(bad),
  'an array': indented([bad]),
  'a result with CRLF': indented(answer.result).replaceAll('\n', '\r\n'),
  'a response under a title': `Tools [v2]\n\n${indented(answer)}`,
  'pages, one after another': `{"tools":[]}\n${indented(answer)}\n`,
  SSE: `event: message\r\ndata: {"method":"ping"}\r\n\r\nevent: message\r\ndata: ${JSON.stringify(answer)}`,
  'SSE over several lines': indented(answer).replace(/^/gm, 'data: '),
  YAML: `# tools\n---\n${stringify(answer.result)}`,
  'YAML that sets an anchor again':
    'a: &n { type: string }\nb: &n\n  type: number\n  x-mcp-header: A\nproperties:\n  a/b: *n\nc: &n 1\n',
  'YAML in a Markdown fence': `\`\`\`yaml\n${stringify(bad)}\`\`\`\n`,
  'YAML under a title': `Our tools, 10:11\r\n------\r\n\r\n${stringify(bad)}`,
  'two blocks of YAML in Markdown': `Note: these\n\n\`\`\`yaml\n${stringify(bad)}\`\`\`\nand\n\`\`\`yaml\n${stringify(toolWith({}))}\`\`\`\n`,
  'JSON in Markdown with prose': `[Run](a):\n\`\`\`sh\nls {a}\n\`\`\`\n\n\`\`\`json\n${indented(bad)}\n\`\`\`\n\nThat's all.\n`,
  'YAML with a fence in a description': stringify({ description: 'Use:\n```\na\n```\n', ...bad }),
  'YAML with bare CR line ends': stringify(bad).replaceAll('\n', '\r'),
  'YAML with an alias':
    'shared: &n\n  type: number\n  x-mcp-header: A\nname: t\ninputSchema:\n  properties:\n    a/b: *n\n',
})) {
  test(`finds line, column and pointer in ${name}`, async () => {
    const above = text.slice(0, text.search(/"?x-mcp-header/)).split(/\r\n?|\n/);
    for (const input of [text, Buffer.from(`\ufeff${text}`, 'utf16le')]) {
      const { findings, status } = await lint(input);
      const found = findings.map(({ line, column, pointer }) => [line, column, pointer]);
      assert.deepEqual(
        [found, status],
        [[[above.length, above.at(-1).length + 1, '/properties/a~1b/x-mcp-header']], 1],
      );
    }
  });
}

test('warns of each unwise annotation', async () => {
  const result = await lint(
    toolWith({
      apiKey: marked('Key'),
      a: marked('tenant_id'),
      b: marked('Mcp-Param-B'),
      c: { ...marked('C'), default: '' },
      d: { ...marked('D', 'integer'), maximum: 2 ** 63 },
      e: { 'x-mcp-headers': 'E', default: { 'X-MCP-Header': 'data' } },
      f: { items: { 'X-MCP-Header': 'F' } },
      'x-mcp-headers': { ...marked('G', 'integer'), minimum: -Number.MAX_SAFE_INTEGER },
    }),
  );
  const rules =
    'sensitive-parameter name-dropped-by-proxies name-has-prefix mirrored-default unsafe-integer-range keyword-misspelt keyword-misspelt';
  assert.deepEqual([rulesOf(result).join(' '), result.status], [rules, 0]);
});

test('tells secrets from names that only resemble them', async () => {
  const secrets =
    'password db_passwd accessToken API_KEY apikey client-secret e-mail userEmail email_address Authorization phoneNumber privateKey'.split(
      ' ',
    );
  const harmless =
    'max_tokens maxTokens tokenizer page_token nextPageToken secret_name token_type author key project_key spin region'.split(
      ' ',
    );
  const { findings } = await lint(
    [...secrets, ...harmless].map((name) => toolWith({ [name]: marked('A') }, name)),
  );
  assert.deepEqual(
    findings.map(({ tool }) => tool),
    secrets,
  );
});

test('--max-warnings and --ignore', async () => {
  const tool = toolWith({ password: marked('A') });
  assert.equal((await lint(tool, '--max-warnings', '1')).status, 0);
  assert.equal((await lint(tool, '--max-warnings', '0')).status, 1);
  assert.equal((await lint(tool, '--max-warnings', '0', '--ignore', 'sensitive-parameter')).status, 0);
  assert.match((await lint(tool, '--ignore', 'nope')).stderr, /no rule is called "nope"/);
});

test('--against reports each kind of change', async () => {
  const before = toolWith({ a: marked('A'), b: marked('B'), c: marked('C'), d: marked('D'), e: marked('E') });
  const after = toolWith({
    a: {},
    b: marked('Bee'),
    c: marked('C', 'integer'),
    moved: marked('D'),
    e: marked('e'),
    f: marked('F'),
  });
  const old = file('old.json', [before, toolWith({ a: marked('A') }, 'gone')]);
  const result = await lint([after, toolWith({ a: marked('A') }, 'new')], '--against', old);
  assert.equal(
    rulesOf(result).join(' ').replaceAll('header-', ''),
    'unmarked-namesake removed renamed retyped moved added tool-renamed',
  );
  assert.deepEqual([result.summary.errors, result.summary.warnings, result.status], [4, 3, 1]);
  assert.equal((await report(['lint', old, '--against', old])).status, 0);
});

test('--list prints the table', async () => {
  const { stdout } = await cli(['lint', '--list', file('sql.json', sqlTool())]);
  assert.match(
    stdout,
    /^TOOL +HEADER +PATH +TYPE\n(?:.*\n){3}sql +Mcp-Param-Tenant +target.tenant +string\n/,
  );
});

test('a folder is searched, and files that are not tools are passed over', async () => {
  file('repo/package.json', { name: 'a', type: 'module' });
  file('repo/tsconfig.json', '{ // comment\n}');
  file('repo/node_modules/x/tools.json', bad);
  assert.equal((await report(['lint', `${scratch}/repo`])).status, 2);
  file('repo/deep/tools.YAML', stringify(sqlTool()));
  const { summary, status } = await report(['lint', `${scratch}/repo`]);
  assert.deepEqual([summary.tools, status], [1, 0]);
});

const aliasBomb = `a0: &a0 [x]\n${Array.from({ length: 40 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join('\n')}`;

for (const [name, [text, status, cause]] of Object.entries({
  'no tools': ['{"tools":[]}', 2, /no tools found/],
  'an empty file': ['', 2, /empty/],
  'a JSON syntax error': ['{\n "name": "t",\n "inputSchema": {,}\n}', 2, /:3:18: invalid JSON/],
  'JSON that is cut off': ['{\n "name": "t",\n "inputSchema": {', 2, /:3:\d+: invalid JSON/],
  'a YAML syntax error': ['name: t\ninputSchema:\n  a: [\nb: 1', 2, /:[34]:\d+: invalid YAML/],
  'a no-break space in YAML': ['name:\u00a0t\ninputSchema: {}', 2, /:1:6: .*no-break space/],
  'no-break spaces as an indent': [
    'name: t\ninputSchema:\n  properties:\n\u00a0\u00a0  a: {}',
    2,
    /:4:1: .*no-break space/,
  ],
  'a no-break space that hides an annotation': [
    'properties:\n  a:\n    x-mcp-header:\u00a0A',
    2,
    /:3:18: .*no-break space/,
  ],
  'a YAML error below a harmless no-break space': [
    'name: "a:\u00a0b"\ninputSchema: [\nb: 1',
    2,
    /:[23]:\d+: invalid YAML: (?!a no-break)/,
  ],
  'an alias bomb': [aliasBomb, 2, /alias/i],
  'a cyclic schema': ['name: t\ninputSchema: &s\n  properties:\n    a: *s', 1, /schema-too-deep/],
  'a very deep schema': [
    `${'{"properties":{"a":'.repeat(50_000)}{}${'}}'.repeat(50_000)}`,
    1,
    /schema-too-deep/,
  ],
  'very deep YAML': [`a: ${'['.repeat(50_000)}${']'.repeat(50_000)}`, 2, /<stdin>: nested too deeply/],
  'too many aliases': [`a: &a 1\nb:\n${'- *a\n'.repeat(10_000)}`, 2, /:10002:3: .*10000 anchors and aliases/],
  'a listed tool without a schema': [
    JSON.stringify({ tools: [sqlTool(), { name: 'a', input_schema: {} }] }),
    1,
    /schema-missing/,
  ],
})) {
  test(`refuses ${name}`, async () => {
    const result = await lint(text);
    assert.equal(result.status, status);
    assert.match(result.stdout + result.stderr, cause);
  });
}

function pagedServer(isModern) {
  return serve(async (req, res) => {
    if (req.headers.authorization !== 'Bearer secret')
      return res.writeHead(401).end(`not ${req.headers.authorization}`);
    if (req.method !== 'POST') return res.writeHead(405).end();
    const { id, method, params } = await json(req);
    if (id === undefined) return res.writeHead(202).end();
    const capabilities = { tools: {} };
    const result = {
      'server/discover': isModern && { supportedVersions: ['2026-07-28'], capabilities },
      initialize: !isModern && {
        protocolVersion: '2025-11-25',
        capabilities,
        serverInfo: { name: 'a', version: '1' },
      },
      'tools/list': params?.cursor ? { tools: [bad] } : { tools: [sqlTool()], nextCursor: 'next' },
    }[method];
    if (!result) return res.writeHead(400).end();
    const modern = isModern && { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
    res
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, result: { ...result, ...modern } }));
  });
}

for (const [era, isModern] of [
  ['modern', true],
  ['legacy', false],
]) {
  test(`lists every page of a ${era} server, invalid tools too`, async () => {
    const url = await pagedServer(isModern);
    const result = await report(['lint', `${url}?key=secret`, '--header', 'Authorization: Bearer secret']);
    assert.deepEqual(
      [result.summary.tools, rulesOf(result), result.findings[0].file],
      [2, ['annotation-invalid-type'], url],
    );
  });
}

test('lists the official server, and a server on stdio', async () => {
  assert.equal((await report(['lint', await serve(sdkListener())])).summary.annotations, 4);
  const result = await report([
    'lint',
    '--stdio',
    `"${process.execPath}" --import tsx examples/stdio-server.ts`,
  ]);
  assert.deepEqual([result.summary.annotations, result.status], [4, 0]);
});

test('a server that refuses, hangs or fails to start is exit 2, without credentials', async () => {
  const refused = await report(['lint', await pagedServer(true), '-H', 'Authorization: Bearer wrong-secret']);
  assert.match(refused.stderr, /--header/);
  assert.doesNotMatch(refused.stderr + refused.stdout, /secret/);
  const hung = await report(['lint', await serve(() => {}), '--timeout', '0.2']);
  assert.match(hung.stderr, /timed out/i);
  assert.deepEqual(
    [refused.status, hung.status, (await report(['lint', '--stdio', 'exit 1'])).status],
    [2, 2, 2],
  );
});

test('--against warns of tools that come, go or are renamed, and of a header that may now be absent', async () => {
  const nested = (required) => ({
    name: 'n',
    inputSchema: { required, properties: { a: { required: ['b'], properties: { b: marked('B') } } } },
  });
  const described = (name, properties) => ({ ...toolWith(properties, name), description: 'Drops it.' });
  const old = file('before.json', [
    nested(['a']),
    toolWith({ x: marked('X') }, 'gone'),
    described('drop', { y: marked('Y') }),
  ]);
  const result = await lint(
    indented([nested([]), toolWith({ z: {} }, 'new'), described('remove', { y: marked('Why'), more: {} })]),
    '--against',
    old,
  );
  assert.deepEqual(
    result.findings.map(({ tool, rule, severity }) => `${tool} ${rule} ${severity}`),
    [
      'n header-optional warning',
      'new tool-added warning',
      'remove tool-renamed warning',
      'remove header-renamed error',
      'gone tool-removed warning',
    ],
  );
  assert.match(result.findings[2].message, /"drop" seems to be called "remove"/);
});

test('warns of an unmarked argument that other tools mirror', async () => {
  const { findings } = await lint([
    toolWith({ tenantId: marked('Tenant') }, 'a'),
    toolWith({ tenant_id: { type: 'string' }, other: {} }, 'b'),
    toolWith({ tenantId: { type: 'array' } }, 'c'),
    toolWith({ tenantId: {}, org: marked('tenant') }, 'd'),
  ]);
  assert.deepEqual(
    findings.map(({ tool, rule, pointer }) => [tool, rule, pointer]),
    [['b', 'unmarked-namesake', '/properties/tenant_id']],
  );
});

test('warns of an annotation outside inputSchema, at its line', async () => {
  const outputSchema = { properties: { a: marked('A'), 'x-mcp-header': {} } };
  const text = indented({ ...toolWith({}), outputSchema, 'x-mcp-header': 'B' });
  const { findings } = await lint(text);
  assert.deepEqual(
    findings.map(({ rule, pointer, line }) => [rule, pointer, text.split('\n')[line - 1].trim()]),
    [
      ['keyword-outside-schema', '/outputSchema/properties/a/x-mcp-header', '"x-mcp-header": "A"'],
      ['keyword-outside-schema', '/x-mcp-header', '"x-mcp-header": "B"'],
    ],
  );
});

test('a nullable type gets the cure for C# too', async () => {
  const { findings } = await report(['lint', 'packages/cli/test/everyday/csharp-nullable-tool.json']);
  assert.match(findings[0].hint, /C#: drop the `\?`/);
});

test('tools prints every page whole, the same whatever the order, and every command takes the same sources', async () => {
  const live = [await pagedServer(true), '-H', 'Authorization: Bearer secret'];
  const { stdout } = await cli(['tools', ...live]);
  assert.deepEqual(JSON.parse(stdout), { tools: [sqlTool(), bad] });
  const reversed = JSON.stringify([bad, sqlTool()], (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value,
  );
  assert.equal((await cli(['tools', '-'], { input: reversed })).stdout, stdout);
  const stdio = ['--stdio', `"${process.execPath}" --import tsx examples/stdio-server.ts`];
  assert.equal(JSON.parse((await cli(['tools', ...stdio])).stdout).tools[0].name, 'execute_sql');
  assert.match((await cli(['nginx-log-format', ...stdio])).stdout, /http_mcp_param_max_rows/);
  assert.equal((await cli(['check', '-', '--tools', ...live], { input: http(withRegion('eu')) })).status, 1);
  const refused = await cli(['tools', live[0]]);
  assert.deepEqual([refused.status, refused.stdout], [2, '']);
});

test('an argument that many tools leave unmarked is reported for a few, with the count of the rest', async () => {
  const unmarked = Array.from({ length: 50 }, (_, at) => toolWith({ a: {} }, `t${at}`));
  const { findings } = await lint([toolWith({ a: marked('A') }), ...unmarked]);
  assert.deepEqual([findings.length, /nor in 47 tools/.test(findings[0].message)], [3, true]);
});

test.after(closeServers);
test.run();
