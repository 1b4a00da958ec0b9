import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';
import { licenceNotices } from './licence-notices.js';

// `minifySyntax` inlines constants, which bundling would turn into variables that hot loops must load.
const common: BuildOptions = { bundle: true, target: 'es2022', minifySyntax: true, logLevel: 'warning' };

const coreEntries = { index: 'packages/core/src/index.ts', fetch: 'packages/core/src/fetch/index.ts' };
const nodeEntry = { node: 'packages/node-adapter/src/index.ts' };

/** The Node entry shares the built core, so that a program holds one copy of it. */
const coreAsSibling: Plugin = {
  name: 'core-as-sibling',
  setup: (plugin) =>
    plugin.onResolve({ filter: /^mcp-headers$/ }, () => ({ path: './index.js', external: true })),
};

async function buildLibrary(format: 'esm' | 'cjs'): Promise<void> {
  const options: BuildOptions = { ...common, format, outdir: `dist/${format}` };
  // `platform: 'node'` annotates CommonJS exports so that Node can import them by name.
  const platform = format === 'esm' ? 'neutral' : 'node';
  await build({
    ...options,
    entryPoints: coreEntries,
    platform,
    splitting: format === 'esm',
  });
  await build({ ...options, entryPoints: nodeEntry, platform: 'node', plugins: [coreAsSibling] });
}

function buildTypes(): void {
  execFileSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', 'tsconfig.declarations.json'], {
    stdio: 'inherit',
  });
  cpSync('dist/esm/types', 'dist/cjs/types', { recursive: true });
  writeFileSync('dist/cjs/package.json', '{ "type": "commonjs" }\n');
}

async function buildCli(): Promise<void> {
  const { metafile } = await build({
    ...common,
    entryPoints: { bin: 'packages/cli/src/bin.ts' },
    outdir: 'dist/cli',
    platform: 'node',
    format: 'esm',
    splitting: true,
    minifyWhitespace: true,
    metafile: true,
    legalComments: 'none',
    // The bundled CommonJS libraries load Node's own modules with `require`.
    banner: { js: "const require = process.getBuiltinModule('node:module').createRequire(import.meta.url);" },
  });
  chmodSync('dist/cli/bin.js', 0o755);
  writeFileSync('dist/cli/THIRD-PARTY-NOTICES.txt', licenceNotices(Object.keys(metafile.inputs)));
}

rmSync('dist', { recursive: true, force: true });
await Promise.all([buildLibrary('esm'), buildLibrary('cjs'), buildCli()]);
buildTypes();
