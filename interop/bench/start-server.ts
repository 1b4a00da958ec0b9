import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { buildSync } from 'esbuild';
import { scratchFile } from './scratch.js';
import type { ServerKind } from './server.js';
import { tools } from './workload.js';

const children: ChildProcess[] = [];
process.on('exit', () => children.forEach((child) => child.kill()));

/** A server in a process of its own, which prints its URL and ends with this one. */
async function start(command: string, args: string[]): Promise<string> {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'inherit'] });
  children.push(child);
  const [line] = (await once(child.stdout, 'data')) as [Buffer];
  child.stdout.destroy();
  child.unref();
  return line.toString().trim();
}

export function startServer(kind: ServerKind): Promise<string> {
  return start(process.execPath, ['--import', 'tsx', 'bench/server.ts', kind]);
}

const RUNTIMES = {
  Bun: {
    main: `console.log(Bun.serve({ fetch, port: 0, hostname: '127.0.0.1' }).url.href);`,
    start: (script: string) => start('node_modules/bun/bin/bun.exe', [script]),
  },
  Deno: {
    main: `Deno.serve({ port: 0, hostname: '127.0.0.1', onListen: ({ port }) => console.log('http://127.0.0.1:' + port) }, fetch);`,
    start: (script: string) => start('node_modules/deno/deno', ['run', '--allow-net=127.0.0.1', script]),
  },
  workerd: {
    main: 'export default { fetch };',
    start: (script: string) => start('node_modules/node/bin/node', ['test/support/workerd.mjs', script, '0']),
  },
};

/** The Fetch handler on a runtime's own server. */
export function startRuntime(runtime: keyof typeof RUNTIMES, isGuarded: boolean): Promise<string> {
  const contents = `import { withMcpHeaders } from 'mcp-headers/fetch';
    import { fetchHandler } from './handlers.js';
    const fetch = ${isGuarded} ? withMcpHeaders(fetchHandler, { tools: ${JSON.stringify(tools)} }) : fetchHandler;
    ${RUNTIMES[runtime].main}`;
  const stdin = { contents, resolveDir: 'bench' };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: 'esm', write: false });
  const parts = outputFiles.map(({ text }) => text);
  return RUNTIMES[runtime].start(scratchFile(`${runtime}-${isGuarded}.mjs`, parts));
}
