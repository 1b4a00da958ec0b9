import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import { CALL_HEADERS, call, message, sqlTool, withRegion } from '../../core/test/support/requests.js';
import { nginxVariable } from '../src/tools/nginx.js';
import { capture, file, report, scratch } from './support/cli.js';
import { check, curl, headerLines, http, response, TOOLS, US, verdictsOf } from './support/traffic.js';

const pretty = JSON.stringify(call({ region: 'us' }), null, 2);
const typed = (region, first = 'POST /mcp HTTP/1.1', body = pretty) =>
  [first, ...headerLines(withRegion(region)), '', body, ''].join('\n');
const both = (write, separator = '\n') => write('us') + separator + write('eu');
const record = (region) => ({ headers: withRegion(region), body: call({ region: 'us' }) });
const entry = (region) => ({
  request: {
    method: 'POST',
    url: 'http://a/mcp',
    headers: Object.entries(withRegion(region)).map(([name, value]) => ({ name, value })),
    postData: { text: US },
  },
});
const har = (entries) => JSON.stringify({ log: { version: '1.2', entries } }, null, 1);

for (const [name, text] of Object.entries({
  'no Content-Length': both(typed),
  'a Content-Length that is too small': both((region) =>
    typed(region, 'POST /mcp HTTP/1.1\nContent-Length: 10'),
  ),
  'a Content-Length that is too large': both((region) =>
    typed(region, 'POST /mcp HTTP/1.1\nContent-Length: 9999'),
  ),
  'a Content-Length that takes in the next request': `${typed('us', `POST /mcp HTTP/1.1\nContent-Length: ${pretty.length + 1 + typed('eu').length}`)}${typed('eu')}`,
  'an HTTP/2 request line in lower case': both((region) => typed(region, 'post /mcp http/2')),
  'an .http file': `@host = a\n${both((region) => `### Call\n# POST /old HTTP/1.1\n${typed(region, 'POST {{host}}/mcp\n// why')}# done`)}`,
  'Markdown with prose': both(
    (region) => `Then send:\n\n\`\`\`http\n${typed(region)}\`\`\`\n\nNote: it's {simple}.`,
  ),
  'an indented paste': both(typed).replace(/^/gm, '    '),
  'header lines that are indented below the request line': both(typed).replace(/^mcp-/gim, '  $&'),
  'blocks with different indents': `${typed('us')}\n- then:\n\n${typed('eu').replace(/^/gm, '  ')}`,
  'syntax colours': both(typed).replace(/^POST|^mcp[\w-]+|"\w+"/gim, '\u001b[34m$&\u001b[39;49;00m'),
  'nc -l, with a prompt straight after each body': `${http()}^C\n$ nc -l 3000\n${http(withRegion('eu'))}[me@box ~]$ `,
  'a broken request line': typed('us') + typed('eu', 'PSOT /mcp'),
  'double spacing': both(typed).replaceAll('\n', '\n\n'),
  'trailing blanks': both(typed).replaceAll('\n', ' \t\n'),
  'no blank line before the body': both(typed).replaceAll('\n\n{', '\n{'),
  'a chunked header on a plain body': both((region) =>
    typed(region, 'POST /mcp HTTP/1.1\nTransfer-Encoding: chunked'),
  ),
  '100 Continue before the body': both(
    (region) => http(withRegion(region)).replace('\r\n\r\n', '\r\n\r\nHTTP/1.1 100 Continue\r\n\r\n'),
    '',
  ),
  'other traffic between': both(
    (region) =>
      http(withRegion(region)) +
      http({}, '{"jsonrpc":"2.0","id":1,"method":"eth_call"}') +
      http({}, `see\n${http()}`),
    '',
  ),
  'a gzipped body': Buffer.concat(
    ['us', 'eu'].flatMap((region) => [
      Buffer.from(
        typed(
          region,
          `POST /mcp HTTP/1.1\nContent-Encoding: gzip\nContent-Length: ${gzipSync(US).length}`,
          '',
        ).slice(0, -1),
      ),
      gzipSync(US),
    ]),
  ),
  'curl commands with prompts and output': both(
    (region) => `me@box:~$ ${curl(region)}\n{"jsonrpc":"2.0","id":1,"result":{}}`,
    '',
  ),
  'curl commands on one line': both(curl, ' && '),
  'curl with --next': both(curl, ' --next ').replace('--next curl', '--next'),
  'curl with a here-document': both((region) => curl(region, `-sd @- <<'EOF' | jq .\n${pretty}\nEOF`)),
  'curl with continuation prompts': both(
    (region) => `$ ${curl(region, `\\\n> --json '${pretty.replaceAll('\n', '\n> ')}'`)}`,
  ),
  'curl with the prompts of zsh': both(
    (region) => `% ${curl(region, `-d '${pretty.replaceAll('\n', '\nquote> ')}'`)}`,
  ),
  'a here-document in zsh': both((region) =>
    curl(region, `-d @- <<EOF | jq\n${`${pretty}\nEOF`.replace(/^/gm, 'pipe heredoc> ')}`),
  ),
  'curl by its path, and with a bare host': `/usr/bin/${curl('us')}\n${curl('eu').replace('http://', '')}`,
  'curl in a Makefile, with the URL from a variable': both(
    (region) => `call:\n\t@${curl(region).replace('http://a/mcp', '$URL')}`,
  ),
  'curl in a list and in a sentence': `- run: ${curl('us')}\n\nIt's \`${curl('eu')}\` that fails.`,
  'raw HTTP under a title that names curl': `Captured with curl -v on Tuesday\n\n${both(typed)}`,
  'records with capitalised keys': both((region) =>
    JSON.stringify({ Headers: withRegion(region), Body: US }),
  ),
  'records with the request one level down': both((region) =>
    JSON.stringify({ level: 30, req: record(region) }),
  ),
  'records with a Base64 body': both((region) =>
    JSON.stringify({ ...record(region), body: btoa(US), isBase64Encoded: true }),
  ),
  'records with a Buffer as body': both((region) =>
    JSON.stringify({ ...record(region), body: Buffer.from(US) }),
  ),
  'curl with a variable that does not matter': both((region) =>
    curl(region, `-H "Authorization: $TOKEN" -XPOST -d '${US}'`),
  ),
  'JSON Lines': both((region) => JSON.stringify(record(region))),
  'JSON Lines with pairs and text': both((region) =>
    JSON.stringify({ headers: Object.entries(withRegion(region)), body: US }),
  ),
  'an array of records': JSON.stringify(['us', 'eu'].map(record), null, 2),
  'indented records': both((region) => JSON.stringify(record(region), null, 2)),
  'a HAR with a download in it': har([
    entry('us'),
    { request: { method: 'GET', headers: [] }, response: { text: 'x'.repeat(17 << 20) } },
    entry('eu'),
  ]),
})) {
  test(`reads ${name}`, async () => {
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.stderr, result.status], ['ok mismatch', '', 1]);
    assert.equal(result.requests[1].problems[0].expected, 'Mcp-Param-Region: us');
  });
}

for (const [name, text] of Object.entries({
  'a header from a shell variable': curl('$REGION'),
  'a body from a shell variable': curl('us', '-d "$BODY"'),
  'a body from a file': curl('us', '-d @body.json'),
  'headers from a file': `curl http://a/mcp -H @headers.txt -d '${US}'`,
  'a variable in an .http file': typed('{{region}}'),
  'a body that an .http file includes': typed('us', undefined, '< ./body.json'),
  'a record without a body': JSON.stringify({ headers: withRegion('us') }),
  ...Object.fromEntries(
    [
      '',
      '[Redacted]',
      '[object Object]',
      `${US.slice(0, 60)}…`,
      `${US.slice(0, 60)}[truncated 99 bytes]`,
    ].map((body) => [
      `a logged body that ends in "${body.slice(-20)}"`,
      JSON.stringify({ headers: withRegion('us'), body }),
    ]),
  ),
  'a logged body that is shorter than its length': JSON.stringify({
    headers: { ...withRegion('us'), 'Content-Length': US.length },
    body: US.slice(0, 60),
  }),
  'a body whose lines were wrapped': typed(
    'us',
    undefined,
    US.replace('modelcontext', 'model\ncontext').replace('protocolV', 'protocol\nV'),
  ),
  'a body with curly quotes': typed('us', undefined, US.replace('"us"', '\u201cus\u201d')),
  'a body indented with no-break spaces': typed('us', undefined, pretty.replaceAll('  ', '\u00a0 ')),
  'header lines left out with dots': typed('us').replace('Mcp-Name: sql', '...'),
  'options from a variable before the URL': `curl $OPTIONS http://a/mcp -d '${US}'`,
  'options and the URL from variables': `curl $OPTIONS $URL -d '${US}'`,
  'a typed body with an ellipsis': typed('us', undefined, pretty.replace('"us"', '"us",\n...')),
  'a tool that is not known': http(
    { ...CALL_HEADERS, 'Mcp-Name': 'other' },
    JSON.stringify(call({}, 'other')),
  ),
  'a log that leaves out a header': JSON.stringify({
    http_mcp_protocol_version: '2026-07-28',
    http_mcp_method: 'tools/call',
    http_mcp_name: 'sql',
    request_body: US,
  }),
})) {
  test(`is unsure of ${name}, and says how to capture it`, async () => {
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.status], ['unknown', 3]);
    assert.ok(result.requests[0].problems[0].hint);
  });
}

const line = JSON.stringify(record('us'));

for (const [name, [text, cause, verdicts = '']] of Object.entries({
  'an empty file': ['\n', /<stdin>: the file is empty/],
  'binary data': [Buffer.from([0x89, 0x50, 0, 1]), /binary data/],
  prose: ['Dear reader', /not a recognised capture/],
  'bare CR line ends': [typed('us').replaceAll('\n', '\r'), /bare CR/],
  'no MCP traffic': ['GET / HTTP/1.1\r\n\r\n', /no MCP requests/],
  'a request cut off in its body': [http() + http().slice(0, -9), /:9: .*cut off/, 'ok unknown'],
  'a request cut off in its head': [http() + http().slice(0, 75), /:9: .*cut off/, 'ok unknown'],
  'a request cut off in its first line': [`${http()}POST /mcp HT`, /cut off/, 'ok'],
  'a request over the limit': [http(undefined, US.padEnd(17 << 20)) + http(), /:1: .*16 MiB/, 'ok'],
  'a broken log line': [
    `${line}\n{"headers":{"Authorization":"secret"\n${line}`,
    /:2: the line is not valid JSON/,
    'ok ok',
  ],
  'a log line over the limit': [`${line}\n${line.padEnd(17 << 20)}\n${line}`, /:2: .*16 MiB/, 'ok ok'],
  'a record with odd headers': [`{"headers":1}\n${line}`, /:1: "headers" must be/, 'ok'],
  'a broken HAR entry': [
    har([entry('us'), entry('us')]).replace('"POST"', 'secret'),
    /:5: .*not valid JSON/,
    'ok',
  ],
  'a HAR that is cut off': [har([entry('us'), entry('us')]).slice(0, -99), /cut off/, 'ok'],
  'gzip that is cut off': [gzipSync(`${line}\n`).subarray(0, -4), /gzip data is cut off/, '(ok)?'],
  'a trace that is cut off': [capture('curl-trace-hex.txt').subarray(0, 1700), /cut off/],
  'an unclosed quote': [`${curl('us').slice(0, -1)}\n${curl('us')}`, /:1: .*unclosed quote/, 'ok'],
  'a command over the limit': [
    `${curl('us')}${' -H a:b'.repeat(13_000)}\n${curl('us')}`,
    /:1: .*25000 words/,
    'ok',
  ],
  'curl -v output with an indent of its own': [
    `$ ${curl('us')}\n$ curl -v http://a/mcp\n  > POST /mcp HTTP/1.1\n  > Mcp-Method: ping\n`,
    /:3: .*an indent or other text/,
    'ok',
  ],
  'the text of tcpdump': [
    `10:11:12.000123 IP a.5 > b.80: Flags [P.], length 9\nE..;.${typed('us')}`,
    /tcpdump -w/,
  ],
  'the text of ngrep': [
    `T 10.0.0.1:5 -> 10.0.0.2:80 [AP] #4\n${typed('us').replaceAll('\n', '.\n')}`,
    /tcpdump -w/,
  ],
  'the text of socat': [`> 2026/08/01 10:11:12.000123  length=9 from=0 to=8\n${typed('us')}`, /tcpdump -w/],
  'doubled quotes for cmd.exe': [
    curl('us', `-d "${US.replaceAll('"', '""')}"`).replace('curl', 'curl.exe'),
    /cmd.exe/,
  ],
  'a variable of cmd.exe': [curl('%REGION%').replace('curl', 'curl.exe'), /cmd.exe/],
  'a missing backslash': [curl('us', `\n  -d '${US}'`), /backslash/],
  'a no-break space': [curl('us').replace(' -H', '\u00a0-H'), /no-break space/],
  'a command for cmd.exe': ['curl ^"http://a/mcp^" ^\n  -H ^"a: b^"', /Copy as cURL \(bash\)/],
})) {
  test(`names the cause for ${name}`, async () => {
    const result = await check(text);
    assert.equal(result.status, 2);
    assert.match(result.stderr, cause);
    assert.doesNotMatch(result.stderr + result.stdout, /secret|\n\s+at /);
    assert.match(verdictsOf(result), new RegExp(`^${String(verdicts)}$`));
  });
}

test('a size or status that is an object does not stop the check', async () => {
  const odd = { toString: 0 };
  const variables = Object.entries(withRegion('eu')).map(([name, value]) => [nginxVariable(name), value]);
  for (const text of [
    har([{ request: { ...entry('eu').request, bodySize: odd } }]),
    JSON.stringify({ ...Object.fromEntries(variables), request_body: US, status: odd }),
  ]) {
    const result = await check(text);
    assert.deepEqual([verdictsOf(result), result.status], ['mismatch', 1]);
  }
});

test('a capture cut off at any byte never gives a false mismatch', async () => {
  const whole = http() + response({ result: {} }) + http();
  const first = http().length;
  for (let length = first; length < whole.length; length++)
    file(`cut/${length}.http`, whole.slice(0, length));
  const { summary } = await report(['check', `${scratch}/cut/*`, '--tools', TOOLS]);
  assert.equal(summary.mismatch, 0);
  assert.equal(summary.ok, whole.length - first);
});

test('a body that was sent as broken JSON is a mismatch', async () => {
  for (const text of [
    http(undefined, '{"id":1,...}'),
    http(undefined, ''),
    http(undefined, `${US}x`),
    typed('us', undefined, `${US}}`),
    typed('us', undefined, `${US} ${US}`),
    typed('us', undefined, US.replace('"us"', '"us",')),
    JSON.stringify({ headers: withRegion('us'), body: '{"id":1,' }),
  ]) {
    assert.equal((await check(text)).requests[0].problems[0].rule, 'body-unparsable');
  }
});

test('a fault in a header line reaches the rules', async () => {
  const rules = async (text) => (await check(text)).requests[0].problems.map(({ rule }) => rule);
  assert.deepEqual(await rules(http().replace('Region:', 'Region :')), ['header-missing']);
  assert.deepEqual(await rules(http(withRegion('us\r\n  folded'))), ['header-invalid-characters']);
  assert.deepEqual(await rules(Buffer.from(http(withRegion('\xe9')), 'latin1')), [
    'header-invalid-characters',
  ]);
  assert.deepEqual(await rules(http(undefined, US.replace('"region"', '"region":"eu","region"'))), [
    'body-ambiguous',
  ]);
});

const listing = (tools, path?, params?) =>
  http(
    { 'MCP-Protocol-Version': '2026-07-28', 'Mcp-Method': 'tools/list' },
    JSON.stringify(message('tools/list', params)),
    path,
  ) + response({ result: { tools } });
const answered = (region, path?) => http(withRegion(region), US, path) + response({ result: {} });

test('schemas are learned per endpoint, from any page, and as they were at the time', async () => {
  const unmarked = [{ name: 'sql', inputSchema: {} }];
  const text = [
    answered('eu'),
    answered('eu', '/other'),
    listing([]),
    listing([sqlTool()], '/mcp', { cursor: '1' }),
    answered('eu'),
    listing(unmarked),
    answered('eu'),
  ];
  assert.equal(
    verdictsOf(await report(['check', '-'], text.join(''))),
    'mismatch unknown ok ok mismatch ok ok',
  );
});

test('schemas are learned from a later file, and from Base64 SSE in a HAR', async () => {
  const sse = `event: message\ndata: ${JSON.stringify({ id: 1, result: { tools: [sqlTool()] } })}`;
  const request = {
    method: 'POST',
    url: 'http://a/mcp',
    headers: [],
    postData: { text: '{"id":1,"method":"tools/list"}' },
  };
  file('glob/a.http', answered('eu'));
  file(
    'glob/b.har',
    har([{ request, response: { status: 200, content: { encoding: 'base64', text: btoa(sse) } } }]),
  );
  assert.equal(verdictsOf(await report(['check', `${scratch}/glob/*`])), 'mismatch ok');
});

test('a long pipe is read whole, twice if need be, with the right line numbers', async () => {
  const count = 25_000;
  const result = await report(['check', '-'], answered('us').repeat(count) + listing([sqlTool()]));
  assert.deepEqual(result.summary, { requests: count + 1, ok: count + 1, mismatch: 0, unknown: 0 });
  assert.equal(result.requests.at(-1).line, count * (answered('us').split('\n').length - 1) + 1);
});

test('a long capture loses its decorations wherever the chunks end', async () => {
  const count = 3000;
  const coloured = `\u001b[36mproxy-1  | \u001b[0m${line.replace(/"\w+":/g, '\u001b[34;1m$&\u001b[0m')}\n`;
  const result = await report(['check', file('long.log', coloured.repeat(count)), '--tools', TOOLS]);
  assert.deepEqual([result.summary.ok, result.requests.at(-1).line, result.stderr], [count, count, '']);
});

test('a response body that curl -v interrupts still gives its schema', async () => {
  const text = capture('curl-v-with-commands.txt')
    .toString()
    .replace(/(\* Connection #0 .*\n)(\{"result":\{"tools":.{99})/, '$2$1');
  assert.equal(verdictsOf(await report(['check', '-'], text)), 'ok ok mismatch ok mismatch mismatch ok');
});

test.run();
