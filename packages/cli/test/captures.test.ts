import assert from 'node:assert/strict';
import { gzipSync } from 'node:zlib';
import { test } from 'uvu';
import { capture, capturePath, report } from './support/cli.js';
import { verdictsOf } from './support/traffic.js';

const expected = JSON.parse(capture('expected.json'));
const tools = ['--tools', capturePath('tools.json')];
const needsConverting = (name) => /pcap|^tshark(?!-follow-raw)/.test(name);
const lacksListing = (name) => /^(?:raw-requests|nginx|devtools)/.test(name);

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
    ];
    const results = await Promise.all([text, ...forms].map((form) => report(['check', '-', ...tools], form)));
    for (const result of results)
      assert.deepEqual([verdictsOf(result), result.stderr], [verdictsOf(results[0]), '']);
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
