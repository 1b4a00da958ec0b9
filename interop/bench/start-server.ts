import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import type { Guarding } from './handlers.js';
import { scratchFile } from './scratch.js';
import type { ServerKind } from './server.js';
import { isListening } from './system.js';
import { tools } from './workload.js';

const NODE_22 = 'node_modules/node/bin/node';

const children: ChildProcess[] = [];

export function stopServers(): void {
  for (const child of children.splice(0)) child.kill();
}

process.on('exit', stopServers);

export interface Server {
  readonly url: string;
  readonly pid: number;
}

/** A server in a process of its own, which ends with this one. Unless its port is given, it prints its URL. */
export async function start(command: string, args: string[], port?: number): Promise<Server> {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const child = spawn(command, args, { env, stdio: ['ignore', port ? 'ignore' : 'pipe', 'ignore'] });
  children.push(child);
  while (port && child.exitCode === null && !(await isListening(port))) await sleep(50);
  const url = child.stdout ? String(await once(child.stdout, 'data')).trim() : `http://127.0.0.1:${port}/mcp`;
  child.stdout?.destroy();
  child.unref();
  return { url, pid: child.pid as number };
}

export function startServer(kind: ServerKind, option: string): Promise<Server> {
  return start(process.execPath, ['--import', 'tsx', 'bench/server.ts', kind, option]);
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
    start: (script: string) => start(NODE_22, ['test/support/workerd.mjs', script, '0']),
  },
};

/** The Fetch handler on a runtime's own server. */
export function startRuntime(runtime: keyof typeof RUNTIMES, guarding: Guarding): Promise<Server> {
  const contents = `import { GUARDINGS, onlyAnswering } from './handlers.js';
    const tools = ${JSON.stringify(tools)};
    const guarded = GUARDINGS.${guarding}(onlyAnswering(tools), tools);
    const fetch = (request) => guarded(request);
    ${RUNTIMES[runtime].main}`;
  const stdin = { contents, resolveDir: 'bench' };
  const { outputFiles } = buildSync({ stdin, bundle: true, format: 'esm', write: false });
  const parts = outputFiles.map(({ text }) => text);
  return RUNTIMES[runtime].start(scratchFile(`${runtime}-${guarding}.mjs`, parts));
}
