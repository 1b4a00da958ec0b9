// Logs and pastes as people have them: the samples, and others of each kind.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'uvu';
import { call, withRegion } from '../../core/test/support/requests.js';
import { cli, file, report } from './support/cli.js';
import { check, curl, headerLines, http, TOOLS, US, verdictsOf } from './support/traffic.js';

const sample = (name) => `packages/cli/test/everyday/${name}`;

for (const [name, [verdict, shown, ...args]] of Object.entries({
  'lambda-cloudwatch.log': ['mismatch', /Mcp-Param-Region is "eu"/],
  'lambda-alb.json': ['mismatch', /Mcp-Param-Region is "eu"/],
  'report-headers-then-body.md': ['mismatch', /Mcp-Param-Region is "eu"/],
  'nginx-own-keys.log': ['unknown', /--map Mcp-Param-Region=KEY/],
  './nginx-own-keys.log': ['mismatch', /Mcp-Param-Region is "eu"/, '--map', 'Mcp-Param-Region=region'],
  'traefik.log': ['unknown', /no request body/],
  'otel-spans.jsonl': ['unknown', /no request body/],
  'envoy.json': ['mismatch', /Mcp-Param-Region has characters/],
  'editor-trace.log': ['mismatch', /Mcp-Method is missing/],
  'report-config-then-curl.md': ['mismatch', /MCP-Protocol-Version is missing/],
  'curl-exe.ps1': ['ok', /1 ok/],
  'invoke-webrequest.ps1': ['', /PowerShell.*--trace/],
  'error-only.json': ['', /refusal, not the request.*capture/],
  'error-line.txt': ['', /refusal, not the request/],
  'gateway-no-headers.log': ['', /refusal, not the request/],
  'refused-param-never-sent.http': [
    'unknown',
    /missing Mcp-Param-owner header[^]*sent no Mcp-Param-\* at all/,
  ],
  'refused-encoded-name.http': ['ok', /^(?![^]*schema)[^]*may not decode/],
  'refused-initialize-two-versions.http': [
    'ok',
    /differs from params.protocolVersion, which some servers refuse/,
  ],
  'initialize-with-modern-header.http': ['mismatch', /drop the MCP-Protocol-Version header/],
  'cors-blocked.har': ['ok', /did not allow mcp-method, mcp-protocol-version, so the browser never sent/],
})) {
  test(`${name} gives its result, also with CRLF, a byte order mark and a title`, async () => {
    const options = ['--tools', sample('tools.json'), ...args];
    const { stdout, stderr, status } = await cli(['check', sample(name), ...options]);
    assert.match(stdout + stderr, shown);
    assert.equal(status, { ok: 0, mismatch: 1, '': 2, unknown: 3 }[verdict]);
    assert.equal(stderr.split('\n').length, verdict ? 1 : 2);
    const saved = `\ufeffFrom Tuesday:\n\n${readFileSync(sample(name), 'utf8')}`.replace(/\r?\n/g, '\r\n');
    assert.equal(verdictsOf(await report(['check', '-', ...options], saved)), verdict);
  });
}

const json = JSON.stringify;
const pretty = json(call({ region: 'us' }), null, 2);
const all = (region) => ({ 'Content-Type': 'application/json', Host: 'a', ...withRegion(region) });
const lines = (region) => headerLines(all(region)).join('\n');
const typed = (region, body = pretty) => `POST /mcp HTTP/1.1\n${lines(region)}\n\n${body}\n`;
const mapped = (region, key, value = (text) => text) =>
  Object.fromEntries(Object.entries(withRegion(region)).map(([name, text]) => [key(name), value(text)]));
const attributes = (fields) =>
  Object.entries(fields).map(([key, stringValue]) => ({ key, value: { stringValue } }));
const fenced = (text) => `\`\`\`\n${text}\n\`\`\``;
const snake = (name) => name.toLowerCase().replaceAll('-', '_');
const record = (region) => ({ headers: all(region), body: US });

/** A tool with one annotation, so that a log of four headers is complete. */
const REGION_ONLY = file('region.json', {
  name: 'sql',
  inputSchema: { properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
});

/** Each writes a request with this region in its header, and "us" in its body. */
const KINDS = {
  Caddy: (region) =>
    json({
      request: { method: 'POST', headers: mapped(region, String, (text) => [text]) },
      request_body: US,
      resp_headers: { 'Mcp-Name': ['x'] },
    }),
  'Docker, around a record': (region) => json({ log: `${json(record(region))}\n`, stream: 'stdout' }),
  'CloudWatch events': (region) =>
    json({ logEvents: [{ message: `12:00\tINFO\t${json(record(region))}` }] }, null, 2),
  'a record as a JSON string': (region) => json(json(record(region))),
  'Cloud Logging': (region) => json({ httpRequest: { requestMethod: 'POST' }, jsonPayload: record(region) }),
  CloudFront: (region) =>
    json({
      Records: [
        {
          cf: {
            request: {
              headers: mapped(region, String, (value) => [{ key: 'a', value }]),
              body: { data: btoa(US) },
            },
          },
        },
      ],
    }),
  'camel case': (region) =>
    json({ ...mapped(region, (name) => `request${name.replaceAll('-', '')}`), requestBody: US }),
  CGI: (region) =>
    json({
      env: mapped(region, (name) => `HTTP_${snake(name).toUpperCase()}`),
      payload: call({ region: 'us' }),
    }),
  'headers with underscores': (region) => json({ headers: mapped(region, snake), body: US }),
  'Elastic Common Schema': (region) =>
    json({
      http: {
        request: { headers: all(region), body: { bytes: 9, content: US } },
        response: { headers: withRegion('x') },
      },
    }),
  'OpenTelemetry logs': (region) =>
    json({
      logRecords: [
        {
          body: { stringValue: 'done' },
          attributes: attributes({
            'mcp.name': 'server',
            ...mapped(region, (name) => `http.request.header.${name}`),
            'http.request.body': US,
            'http.response.header.mcp-name': 'x',
          }),
        },
      ],
    }),
  'a key and value list': (region) =>
    json({
      trace: {
        request: {
          headers: Object.entries(all(region)).map(([key, value]) => ({ key, value })),
          body: { as_bytes: btoa(US) },
        },
      },
    }),
  'API Gateway': (region) =>
    json({ headers: all('x'), multiValueHeaders: mapped(region, String, (text) => [text]), body: US }),
  'headers as text': (region) => json({ req_headers: json(all(region)), req_body: US }),
  'a response beside it': (region) =>
    `${json(record(region))}\n${json({ type: 'response', headers: withRegion('x'), body: { id: 1, result: {} } })}`,
  'headers inside the body': (region) =>
    json({ ...mapped(region, snake), msg: call({ region: 'us', headers: withRegion('x'), mcp_name: 'x' }) }),
  logfmt: (region) =>
    `level=info ${Object.entries(mapped(region, snake))
      .map((pair) => pair.join('='))
      .join(' ')} body=${json(US)}`,
  'a log with chatter': (region) =>
    `INFO curl 7 isn't here {\n12:00 [main] request ${json(record(region))} took 3 ms`,
  'Copy as fetch': (region) =>
    `fetch("http://a/mcp", ${json({ ...record(region), method: 'POST' }, null, 2)});`,
  JavaScript: (region) =>
    `async function go() {\n  await fetch(url, {\n    method: 'POST', // why\n    headers: ${json(all(region)).replaceAll('"', "'")},\n    body: JSON.stringify(${pretty}),\n  });\n}`,
  'two console.log calls': (region) =>
    `headers: {\n${Object.entries(all(region))
      .map(([name, value]) => `  '${name.toLowerCase()}': '${value}',\n`)
      .join('')}}\nbody: ${US}`,
  'the body above its headers': (region) => `Body:\n${fenced(pretty)}\nHeaders:\n${fenced(lines(region))}`,
  'headers in a list': (region) => `${lines(region).replace(/^.*/gm, '- `$&`')}\n\nwith ${US}`,
  'headers in a table': (region) =>
    `| Header | Value |\n|--|--|\n${lines(region).replace(/^(.*): (.*)/gm, '| $1 | $2 |')}\n\n${pretty}`,
  "a browser's panel": (region) =>
    `Response Headers\nmcp-protocol-version: 1\nRequest Headers\n${lines(region).replaceAll(': ', '\n')}\n${US}`,
  'pseudo-headers': (region) => `:method: POST\n:path: /mcp\n${lines(region)}\n\n${US}`,
  'a label above the body': (region) => typed(region, `Body:\n${pretty}`),
  'a label before the body': (region) => typed(region, US).replace('\n\n', '\nBody: '),
  'the body in a fence of its own': (region) =>
    `${fenced(typed(region, '').trim())}\n\n**Request body:**\n\n${fenced(pretty)}`,
  'comments in the body': (region) =>
    typed(region, pretty.replace('"us"', '"us" // not "eu"').replace('"id"', '/* } */ "id"')),
  'settings, then raw HTTP': (region) =>
    `${json({ servers: { a: { headers: { 'MCP-Protocol-Version': '2026-07-28' } } } }, null, 2)}\n\n${typed(region)}`,
  'a tool list, then curl': (region) =>
    `${fenced(json([{ name: 'sql' }], null, 2))}\n${fenced(curl(region))}`,
  'PowerShell backticks': (region) => curl(region).replace('curl', 'curl.exe').replaceAll(' -H', ' `\n  -H'),
  'curl with expanding options': (region) =>
    curl(region, `--expand-data '${US}'`).replaceAll('-H', '--expand-header'),
  'curl with a header that it omits': (region) => `${curl(region)} -H 'Mcp-Param-Rows; ' -H 'Mcp-Param-Dry'`,
};

for (const [name, write] of Object.entries(KINDS)) {
  test(`reads ${name}`, async () => {
    const result = await report(['check', '-', '--tools', REGION_ONLY], `${write('us')}\n\n${write('eu')}\n`);
    assert.deepEqual([verdictsOf(result), result.stderr], ['ok mismatch', '']);
    assert.deepEqual(
      result.requests[1].problems.map(({ expected }) => expected),
      ['Mcp-Param-Region: us'],
    );
  });
}

test('one paste may hold every kind of part, in any order', async () => {
  const parts = [
    (region) => fenced(curl(region)),
    typed,
    KINDS.Caddy,
    (region) => `${lines(region)}\n\n${pretty}`,
    (region) => http(withRegion(region)),
  ];
  for (const first of parts) {
    const text = parts.map((second) => `${first('us')}\n\nAnd then:\n\n${second('eu')}\n\n`).join('');
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.stderr], [parts.map(() => 'ok mismatch').join(' '), '']);
  }
});

test('an array of records may be one long line', async () => {
  const { summary } = await check(json(Array.from({ length: 40_000 }, (_, at) => record(at ? 'us' : 'eu'))));
  assert.deepEqual([summary.ok, summary.mismatch], [39_999, 1]);
});

for (const [name, text] of Object.entries({
  ...Object.fromEntries(
    [
      '<region>',
      '${REGION}',
      '$REGION',
      '%REGION%',
      '{region}',
      'YOUR_REGION',
      '***',
      'us  # the region',
      'us <-- here',
      'us // ok',
      '\n  us',
      '\nus',
      'u\n s',
      '\u001b[31mus\u001b[0m',
    ].map((value) => [`a typed value of ${json(value)}`, typed(value)]),
  ),
  'a placeholder in the body': typed('us', pretty.replace('"us"', '"<region>"')),
  'an unquoted placeholder': typed('us', pretty.replace('"us"', '<region>')),
  'a placeholder for _meta': typed(
    'us',
    json({ ...call(), params: { name: 'sql', arguments: { region: 'us' }, _meta: '<meta>' } }),
  ),
  'a placeholder in a command': curl('<region>'),
  "curl's own variables": curl('{{region}}').replaceAll('-H', '--variable region=us --expand-header'),
  'prose in place of a body': typed('us', 'and the usual arguments'),
  'a prefix before the header lines': typed('us').replace(/^Mcp-/gm, '[main] INFO $&'),
  'a redacted value in a log': json(record('[Redacted]')),
  'values redacted on both sides': json({ headers: all('***'), body: call({ region: '***' }) }),
  'arguments that a logger left out': json({ headers: all('us'), body: call('[Object]') }),
  'a log that picks its headers': json({ RequestHeaders: { 'mcp-method': 'tools/call' }, body: US }),
  'a log with its own keys only': json({ status: 400, m: 'tools/call', request_body: US }),
  'an excerpt of the headers': `Mcp-Method: tools/call\n\n${US}`,
  'headers between two bodies': `${US}\n${lines('eu')}\n${json(call({ region: 'eu' }))}`,
})) {
  test(`is unsure of ${name}`, async () => {
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.stderr], ['unknown', '']);
  });
}

test('a remark does not excuse a value that is wrong without it', async () => {
  assert.equal(verdictsOf(await check(typed('eu  # the region'))), 'mismatch');
});

test("a coloured prefix leaves a value's colour code alone", async () => {
  const text = http(withRegion('\u001b[31mus')).replace(/^(?!\n)/gm, '\u001b[36mweb-1  | \u001b[0m');
  assert.equal((await check(text)).requests[0].problems[0].rule, 'header-invalid-characters');
});

test('curl -G sends no POST', async () => {
  const result = await check(`${curl('eu')} -G\n${curl('us')}`);
  assert.deepEqual([verdictsOf(result), result.stderr], ['ok', '']);
});

test('--map names keys at any depth, and the body', async () => {
  const text = json({ h: { v: '2026-07-28', m: 'tools/call', n: 'sql', r: 'eu' }, raw: US });
  const maps = ['MCP-Protocol-Version=h.v', 'mcp-method=m', 'Mcp-Name=H.N', 'Mcp-Param-Region=r', 'body=raw'];
  assert.equal(verdictsOf(await check(text, ...maps.flatMap((each) => ['--map', each]))), 'mismatch');
  assert.match((await check(text, '--map', 'region=r')).stderr, /--map takes/);
});

test('a refusal that is pasted below its request is explained', async () => {
  const error = json({ jsonrpc: '2.0', id: 1, error: { code: -32020, message: 'not today' } });
  for (const request of [typed('us'), `${lines('us')}\n\n${US}`, `${curl('us')}\n`])
    assert.match((await check(`${request}\nResponse:\n${error}`)).requests[0].notes[0].message, /not today/);
});

test('a log without requests is one message, and no error beside a capture that has some', async () => {
  const [chatter, bodies] = [file('chatter.log', '{"level":"info"}\n'.repeat(500)), `${US}\n`.repeat(500)];
  assert.match((await check(bodies)).stderr, /^[^\n]*JSON-RPC messages, but no headers[^\n]*\n$/);
  assert.match((await report(['check', chatter])).stderr, /^[^\n]*--map\n$/);
  assert.equal((await report(['check', chatter, '-', '--tools', TOOLS], http())).status, 0);
});

test('a line that lost its start or end costs only itself', async () => {
  const line = json(record('us'));
  for (const broken of [line.slice(30), line.slice(0, line.indexOf('"Mcp-Name') + 11), '{"time":"20']) {
    const result = await check([line, broken, line, line].join('\n'));
    assert.match(result.stderr, /^[^\n]*:2: the line is not valid JSON[^\n]*\n$/);
    assert.equal(verdictsOf(result), 'ok ok ok');
  }
});

test('any prefix that the lines of a request share comes off', async () => {
  for (const prefix of [
    (at) => `${String(at + 1).padStart(4)}\t`,
    () => '[main] INFO ',
    (at) => `12:00:0${at % 3} wire-0 >> `,
  ]) {
    const text = `${typed('us')}\n${typed('eu')}`
      .split('\n')
      .map((line, at) => prefix(at) + line)
      .join('\n');
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.stderr], ['ok mismatch', '']);
  }
});

test.run();
