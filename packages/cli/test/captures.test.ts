import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import { capture, capturePath, report } from './support/cli.js';
import { verdictsOf } from './support/traffic.js';

const expected = JSON.parse(capture('expected.json'));
const tools = ['--tools', capturePath('tools.json')];
const needsConverting = (name) => /pcap|^tshark(?!-follow-raw)/.test(name);
const lacksListing = (name) => /^(?:raw-requests|nginx|devtools)/.test(name);
const eachLine = (text, prefix) => text.replace(/[^\n]*\n|[^\n]+/g, (line) => prefix + line);

for (const [name, requests] of Object.entries(expected)) {
  if (needsConverting(name)) {
    test(`${name} gets the tshark command`, async () => {
      const { status, stderr } = await report(['check', capturePath(name)]);
      assert.equal(status, 2);
      assert.match(stderr, /tshark -r \S+ -q -z follow,tcp,raw,0/);
    });
    continue;
  }

  test(`${name} gives its verdicts`, async () => {
    const result = await report(['check', capturePath(name), ...tools]);
    assert.equal(result.stderr, '');
    assert.equal(result.requests.length, requests.length);
    for (const [index, want] of requests.entries()) {
      const { id, method, verdict, problems } = result.requests[index];
      if (verdict === 'unknown' && (want.bodyLossy || want.headersLossy || want.bodyInCapture === false))
        continue;
      assert.deepEqual([id, method ?? want.method, verdict], [want.id, want.method, want.verdict]);
      assert.deepEqual(
        problems.map(({ header }) => header),
        want.header ? [want.header, ...(want.alsoMissing ?? [])] : [],
      );
    }
    const { mismatch, unknown } = result.summary;
    assert.equal(result.status, mismatch > 0 ? 1 : Math.sign(unknown) * 3);
    if (!lacksListing(name))
      assert.deepEqual((await report(['check', capturePath(name)])).requests, result.requests);
  });

  test(`${name} gives the same however it was saved`, async () => {
    const text = capture(name).toString();
    const forms = [
      gzipSync(text),
      `\ufeff${text.replace(/\r?\n/g, '\r\n')}`,
      `My capture, it's from Tuesday\n\n${text.replaceAll('\r\n', '\n')}\n\n`,
      Buffer.from(`\ufeff${text}`, 'utf16le'),
      eachLine(text, '    '),
      eachLine(text, '\t').slice(1),
      eachLine(text, '> '),
      eachLine(text, 'Aug  1 10:11:12 web-1 nginx[812]: '),
      eachLine(text, '2026-08-01T10:11:12.1234567Z '),
      eachLine(text, '\u001b[36mproxy-1  | \u001b[0m'),
      eachLine(text, '[pod/proxy-7d4/nginx] 2026-08-01T10:11:12.123456789+02:00 '),
      text.replace(/^([<> ]*)(mcp-[\w-]+|"\w+")/gim, '$1\u001b[01;31m\u001b[K$2\u001b[m\u001b[K'),
    ];
    const results = await Promise.all([text, ...forms].map((form) => report(['check', '-', ...tools], form)));
    for (const [form, result] of results.entries())
      assert.deepEqual([form, verdictsOf(result), result.stderr], [form, verdictsOf(results[0]), '']);
  });
}

test('faults that need no body are proved without one', async () => {
  const result = await report(['check', capturePath('curl-v.txt')]);
  assert.equal(verdictsOf(result), 'unknown unknown unknown unknown mismatch mismatch unknown');
});

test('a trace is unknown only where its dots matter', async () => {
  const result = await report(['check', capturePath('curl-trace-ascii.txt')]);
  assert.equal(verdictsOf(result), 'ok ok unknown mismatch unknown ok mismatch ok');
});

test.run();
