import { cpSync, symlinkSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { file, scratch } from '../../../packages/cli/test/support/cli.js';
import { succeed } from './programs.js';

// `npm run` passes its own settings down, which would point the inner npm at this checkout.
const env = Object.fromEntries(
  Object.keys(process.env)
    .filter((name) => /^npm_(?:config_(?:local_)?prefix|config_loglevel|package_|lifecycle_)/i.test(name))
    .map((name) => [name, undefined]),
);

export const npm = (args, cwd) => succeed('npm', [...args, '--no-audit', '--no-fund'], { cwd, env });

/** A copy of the sources. Packing builds, and must not disturb the `dist` that other tests use. */
export function copySources(name) {
  const copy = join(scratch, name);
  cpSync('.', copy, {
    recursive: true,
    filter: (path) => !/(?:^|\/)(?:node_modules|dist|\.git|\.scratch|\.python)$/.test(path),
  });
  return copy;
}

export async function pack() {
  const cwd = copySources('to-pack');
  symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'));
  return join(cwd, (await npm(['pack', '--silent'], cwd)).trim());
}

/** A new project outside the checkout, with the package installed by plain npm. */
export async function projectWith(name, spec) {
  const project = dirname(file(`${name}/package.json`, { private: true, type: 'module' }));
  await npm(['install', spec], project);
  return project;
}

export function typeCheck(project, files, options = {}) {
  const compilerOptions = { strict: true, noEmit: true, module: 'nodenext', types: ['node'], ...options };
  const config = file(join(project.slice(scratch.length), 'tsconfig.json'), { compilerOptions, files });
  return succeed(process.execPath, ['node_modules/typescript/bin/tsc', '-p', config]);
}
