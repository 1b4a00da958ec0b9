import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { test } from 'uvu';
import { capture, capturePath, exec, file } from '../../packages/cli/test/support/cli.js';
import { copySources, pack, projectWith, typeCheck } from './support/install.js';
import { npmBin, succeed } from './support/programs.js';

const PROGRAM = `
  import { validateRequest, type Verdict } from 'mcp-headers';
  import { withMcpHeaders } from 'mcp-headers/fetch';
  import { mcpHeaders } from 'mcp-headers/node';
  const verdict: Verdict = validateRequest({}, '{');
  // @ts-expect-error The types are not \`any\`.
  export const wrong = () => mcpHeaders({ tools: 1 });
  console.log(verdict.ok, typeof withMcpHeaders, typeof mcpHeaders);`;

async function assertUsable(name, spec) {
  const project = await projectWith(name, spec);
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((each) => !each.startsWith('.')),
    ['mcp-headers'],
  );

  const programs = ['mts', 'cts'].map((extension) => file(`${name}/program.${extension}`, PROGRAM));
  await typeCheck(project, programs, { noEmit: false, typeRoots: [resolve('node_modules/@types')] });
  for (const program of ['program.mjs', 'program.cjs'])
    assert.equal(await succeed(process.execPath, [program], { cwd: project }), 'false function function\n');

  const installed = (path) => readFileSync(join(project, 'node_modules/mcp-headers', path), 'utf8');
  assert.equal(installed('test-vectors/requests.json'), readFileSync('test-vectors/requests.json', 'utf8'));
  assert.match(installed('dist/cli/THIRD-PARTY-NOTICES.txt'), /^commander .*\(MIT\)/m);

  const expected = JSON.parse(capture('expected.json'));
  for (const each of Object.keys(expected).filter((key) => /^raw-.*\.http$|\.har$/.test(key))) {
    const args = ['check', capturePath(each), '--tools', capturePath('tools.json'), '--format', 'json'];
    const { stdout } = await exec(join(project, 'node_modules/.bin/mcp-headers'), args, { cwd: project });
    const verdicts = (requests) => requests.map(({ verdict }) => verdict);
    assert.deepEqual(verdicts(JSON.parse(stdout).requests), verdicts(expected[each]), each);
  }
}

test('the tarball installs without dependencies, works, and passes publint and attw', async () => {
  const tarball = await pack();
  await assertUsable('from-tarball', tarball);
  await succeed(npmBin('publint'), ['--strict', tarball]);
  await succeed(npmBin('attw'), [tarball, '--no-definitely-typed']);
});

test('so does a git URL', async () => {
  const cwd = copySources('repository');
  const git = (...args) =>
    succeed('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], { cwd });
  await git('init');
  await git('add', '.');
  await git('commit', '--no-gpg-sign', '-m', 'Test');
  await assertUsable('from-git', `git+file://${cwd}`);
});

test.run();
