import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { test } from 'uvu';

function runTests(source?) {
  mkdirSync('.scratch', { recursive: true });
  const folder = mkdtempSync('.scratch/runner-');
  if (source)
    writeFileSync(`${folder}/a.test.ts`, `import { suite, test } from 'uvu';\n${source.join('\n')}`);
  const result = spawnSync(process.execPath, ['--import', 'tsx', 'scripts/test.ts', folder], {
    encoding: 'utf8',
  });
  rmSync(folder, { recursive: true });
  return result;
}

const PASSING = "test('a', () => {});";
const RUN = 'test.run();';
const throwingHook = (hook) => [`test.${hook}(() => { throw new Error('x'); });`, PASSING, RUN];

test('passes a sound file', () => {
  const { status, stdout } = runTests([PASSING, RUN]);
  assert.equal(status, 0);
  assert.match(stdout, /\n1 passed, 0 failed\n$/);
});

for (const [name, source] of Object.entries({
  'a test fails': ["test('a', () => { throw new Error('x'); });", RUN],
  'a before hook throws': throwingHook('before'),
  'a before.each hook throws': throwingHook('before.each'),
  'an after.each hook throws': throwingHook('after.each'),
  'an after hook throws': throwingHook('after'),
  'a test throws a string': [PASSING, "test('b', () => { throw 'x'; });", RUN],
  'a test throws undefined': ["test('b', () => { throw undefined; });", RUN],
  'a test never settles': ["test('b', () => new Promise(() => {}));", RUN],
  'run() is missing': [PASSING],
  'run() is missing on a second suite': [PASSING, RUN, "const more = suite('more');", "more('b', () => {});"],
  '.only is left in': ["test.only('a', () => {});", RUN],
  'a test is skipped': [PASSING, "test.skip('b', () => {});", RUN],
  'no file matches': undefined,
})) {
  test(`fails when ${name}`, () => {
    const { status, stdout } = runTests(source);
    assert.equal(status, 1);
    assert.match(stdout, /\n\d+ passed, [1-9]\d* failed\n$/);
  });
}

test.run();
