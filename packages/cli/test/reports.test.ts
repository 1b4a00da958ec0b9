import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { test } from 'uvu';
import { call, marked, withRegion } from '../../core/test/support/requests.js';
import { BIN, capturePath, cli, exec, file } from './support/cli.js';
import { http, TOOLS } from './support/traffic.js';

const NASTY = '\u001b[2J\u009b\u202e\n::error::x\r##[error]y]]><a>&"\uffff\ud800';
const records = [
  {
    headers: { ...withRegion(NASTY), Authorization: 'secret', Cookie: 'secret' },
    body: call({ region: NASTY, query: 'secret', rows: ['secret'] }, 'sql', NASTY),
    url: '/?key=secret',
  },
  { headers: withRegion('us\r\nAuthorization: secret'), body: call({ region: 'us' }, NASTY) },
  { headers: withRegion('us\r\nAuthorization: secret'), body: call({ region: 'us' }) },
];
const nastyCapture = file(
  'a,b: %c\n::error::.jsonl',
  `${records.map((each) => JSON.stringify(each)).join('\n')}\n{"secret`,
);
const nastyTools = file('tools.json', [
  { name: NASTY, inputSchema: { properties: { [NASTY]: marked(NASTY), b: marked('a_b') } } },
]);
const RUNS = [
  ['check', nastyCapture, '--tools', TOOLS],
  ['lint', nastyTools],
];

for (const format of ['text', 'json', 'sarif', 'github', 'junit']) {
  test(`${format}: captured text stays text, and credentials stay out`, async () => {
    for (const args of RUNS) {
      const { stdout, stderr } = await cli([...args, '--format', format]);
      assert.match(stdout, /u001b/);
      assert.doesNotMatch(stdout + stderr, /secret|##\[|^::error::|[^\P{C}\n]/mu);
    }
  });
}

test('sarif fits the 2.1.0 schema', async () => {
  const path = createRequire(import.meta.url).resolve(
    '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
  );
  const { $schema: _draft, id: _id, ...schema } = JSON.parse(readFileSync(path, 'utf8'));
  const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
  for (const args of [...RUNS, ['check', '-']]) {
    const log = JSON.parse((await cli([...args, '--format', 'sarif'], { input: http() })).stdout);
    assert.ok(validate(log), JSON.stringify(validate.errors));
    assert.ok(log.runs[0].results[0].locations[0].physicalLocation.region.startLine > 0);
  }
});

test('junit is well-formed, and its totals are those of its cases', async () => {
  const { stdout } = await cli([...RUNS[0], capturePath('curl8-vv.txt'), '--format', 'junit']);
  assert.equal(XMLValidator.validate(stdout), true);
  const { testcase, tests, failures, errors, skipped } = new XMLParser({
    ignoreAttributes: false,
    attributeNamePrefix: '',
  }).parse(stdout).testsuites.testsuite;
  assert.deepEqual([tests, failures, errors, skipped], ['7', '3', '1', '3']);
  assert.deepEqual(
    ['name', 'failure', 'error', 'skipped'].map((key) => testcase.filter((each) => key in each).length),
    [7, 3, 1, 3],
  );
});

test('github escapes its properties', async () => {
  const { stdout } = await cli([...RUNS[0], '--format', 'github']);
  assert.match(stdout, /^::error file=[^,]*a%2Cb%3A %25c[^,]*,line=1,title=[^:]*::.*%0Asent: /);
});

test('text shows what was sent, what the body has and what was right, and groups repeats', async () => {
  const { stdout, status } = await cli(['check', '-', '--tools', TOOLS], {
    input: http(withRegion('eu')).repeat(500),
  });
  assert.equal(status, 1);
  assert.match(stdout, /^<stdin>:1 {2}tools\/call sql \(id 1\): mismatch\n/);
  assert.match(
    stdout,
    /and 490 more .*\n.*\n +sent +Mcp-Param-Region: eu\n +body +params.arguments.region = "us"\n +expected +Mcp-Param-Region: us\n/,
  );
  assert.match(stdout, /\n500 requests: 0 ok, 500 mismatch, 0 unknown\n$/);
});

test('text has colour on a terminal, unless NO_COLOR is set', async () => {
  const terminal =
    'data:text/javascript,import{WriteStream as W}from"node:tty";Object.assign(process.stdout,{isTTY:true,getColorDepth:W.prototype.getColorDepth})';
  const run = (env) =>
    exec(process.execPath, ['--import', terminal, BIN, 'lint', nastyTools], {
      env: { TERM: 'xterm-256color', CI: undefined, ...env },
    });
  assert.ok((await run({})).stdout.includes('\u001b[31merror'));
  assert.ok(!(await run({ NO_COLOR: '1' })).stdout.includes('\u001b'));
});

test('a closed pipe ends quietly', async () => {
  const big = file('big.http', http().repeat(20_000));
  const { stdout, stderr } = await exec('sh', [
    '-c',
    '"$0" "$1" check "$2" --format json | head -c 5',
    process.execPath,
    BIN,
    big,
  ]);
  assert.deepEqual([stdout, stderr], ['{"req', '']);
});

test('bad usage exits 2 with a message', async () => {
  const usages = [
    [],
    ['check'],
    ['nope'],
    ['check', 'absent.har'],
    ['check', 'absent/*'],
    ['check', '-', '--format', 'x'],
    ['check', '-', '--tools', file('bare.json', { properties: {} })],
  ];
  for (const args of usages) {
    const { status, stderr } = await cli(args);
    assert.equal(status, 2, args.join(' '));
    assert.match(stderr, /^(?:Usage|error|mcp-headers):/);
  }
  assert.equal((await cli(['--help'])).status, 0);
});

test('encode and decode', async () => {
  assert.equal((await cli(['encode', 'Zürich'])).stdout, '=?base64?WsO8cmljaA==?=\n');
  assert.equal((await cli(['encode', '-7'])).stdout, '-7\n');
  assert.equal((await cli(['decode', '=?base64?WsO8cmljaA==?='])).stdout, 'Zürich\n');
  assert.equal((await cli(['decode', '=?base64?Gw==?='])).stdout, '\\u001b\n');
  assert.equal((await cli(['decode', '--raw', '=?base64?Gw==?='])).stdout, '\u001b\n');
  assert.equal((await cli(['decode', '=?base64?SGk?='])).status, 1);
});

test.run();
