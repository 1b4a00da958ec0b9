import assert from 'node:assert/strict';
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { test } from 'uvu';
import { exec, file, report } from '../../packages/cli/test/support/cli.js';
import { pack, projectWith, typeCheck } from './support/install.js';
import { freePort, succeed, whileServing, withExampleServer } from './support/programs.js';

const PAGES = ['README.md', 'test-vectors/README.md', ...readdirSync('docs').map((name) => `docs/${name}`)];
const LIBRARIES = ['@modelcontextprotocol', '@hono', '@types', 'express', 'fastify', 'hono', 'zod'];
const TSX = import.meta.resolve('tsx');

const blocksOf = (language) =>
  PAGES.flatMap((page) =>
    [...readFileSync(page, 'utf8').matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, 'gms'))].map(
      ([, code], index) => ({ code, title: `${page}, ${language} block ${index + 1}` }),
    ),
  );

// A sample that others import names its file in its first line.
const samples = blocksOf('ts').map((block, index) => ({
  ...block,
  name: /^\/\/ (\w+\.ts)\n/.exec(block.code)?.[1] ?? `sample-${index}.ts`,
}));

let project;

test.before(async () => {
  project = await projectWith('docs', await pack());
  const link = (from, library) =>
    symlinkSync(realpathSync(join(from, library)), join(project, 'node_modules', library));
  for (const library of LIBRARIES.filter((each) => each !== '@types')) link('interop/node_modules', library);
  mkdirSync(join(project, 'node_modules/@types'));
  link('interop/node_modules', '@types/express');
  link('node_modules', '@types/node');
  for (const { name, code } of samples) file(`docs/${name}`, code);
});

test('the samples compile against the installed package', async () => {
  assert.ok(samples.length >= 10);
  await typeCheck(
    project,
    samples.map(({ name }) => name),
    { skipLibCheck: true, noUncheckedIndexedAccess: true },
  );
});

const command = (code) => [process.execPath, '--import', TSX, file('docs/main.ts', code)];

async function assertServes(code) {
  const port = await freePort();
  await whileServing(
    port,
    command(code.replace('3000', port)),
    async (url) => {
      const { status, summary, stderr } = await report(['probe', url, '--tool', 'execute_sql', '--strict']);
      assert.equal(status, 0, JSON.stringify(summary) + stderr);
    },
    { cwd: project },
  );
}

/** Each line of output is the text after a `// =>`. */
async function assertPrints(code) {
  const expected = [...code.matchAll(/\/\/ => (.*)/g)].map(([, line]) => `${line}\n`).join('');
  const [node, ...args] = command(code);
  assert.equal(await succeed(node, args, { cwd: project }), expected);
}

for (const { title, name, code } of samples) {
  test(`${title} runs`, () => {
    if (code.includes('.listen(')) return assertServes(code);
    if (code.includes('export default')) {
      return assertServes(`import { serve } from '@hono/node-server'; import app from './${name}';
        serve({ fetch: app.fetch, port: 3000, hostname: '127.0.0.1' });`);
    }
    if (!code.includes(':3000')) return assertPrints(code);
    return withExampleServer((url) => assertPrints(code.replace('http://127.0.0.1:3000/mcp', url)));
  });
}

/** A block that shows a server's URL starts with that server's command. `…` stands for lines left out. */
async function assertSession(code, url = '') {
  const env = { PATH: [join(project, 'node_modules/.bin'), process.env.PATH].join(delimiter) };
  const session = url ? code.replaceAll('http://127.0.0.1:3000/mcp', url) : code;
  for (const [, line, shown] of session.matchAll(/^\$ (mcp-headers .*)\n((?:(?!\$ ).*\n)*)/gm)) {
    const { stdout } = await exec('bash', ['-c', line], { env });
    if (!shown.includes('…\n')) assert.equal(stdout, shown);
    for (const part of shown.split(/ *…\n/))
      assert.ok(stdout.includes(part), `${part}\nis not in\n${stdout}`);
  }
}

for (const { title, code } of blocksOf('console')) {
  test(`${title} shows the true output`, () => {
    const server = /^\$ node --import tsx (\S+) &$/m.exec(code)?.[1];
    return server ? withExampleServer((url) => assertSession(code, url), server) : assertSession(code);
  });
}

test('every link within the repository leads to a file and a heading', () => {
  const anchorsOf = (page) =>
    readFileSync(page, 'utf8')
      .match(/(?<=^#+ ).*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, '')
          .replaceAll(' ', '-'),
      );
  for (const page of PAGES) {
    for (const [link, path, anchor] of readFileSync(page, 'utf8').matchAll(
      /\]\((?!http)([^#)]*)#?([^)]*)\)/g,
    )) {
      const target = path ? join(dirname(page), path) : page;
      assert.ok(existsSync(target) && (!anchor || anchorsOf(target).includes(anchor)), `${page}: ${link}`);
    }
  }
});

test.run();
