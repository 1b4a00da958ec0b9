import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Socket } from 'node:net';
import { buildSync } from 'esbuild';
import type { Guarding } from './handlers.js';
import { scratchFile } from './scratch.js';
import type { ServerKind } from './server.js';
import { tools } from './workload.js';

/** The current releases of @hono/node-server and http-proxy-3 need it. */
export const NODE_22 = 'node_modules/node/bin/node';

const children: ChildProcess[] = [];

export function stopServers(): void {
  for (const child of children.splice(0)) child.kill();
}

process.on('exit', stopServers);

export interface Server {
  readonly url: string;
  readonly pid: number;
}

/** A server in a process of its own, which ends with this one. Its first output has its URL, unless that is given. */
export async function start(command: string, args: string[], url?: string): Promise<Server> {
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: '1', DO_NOT_TRACK: '1' };
  const child = spawn(command, args, { env, stdio: ['ignore', 'pipe', 'pipe'] });
  children.push(child);
  const outputs = [child.stdout, child.stderr];
  const [first] = url ? [url] : ((await Promise.race(outputs.map((each) => once(each, 'data')))) as [Buffer]);
  for (const output of outputs) (output.resume() as Socket).unref();
  child.unref();
  const found = /http:\/\/[^\s,]+/.exec(first.toString())?.[0];
  if (!found) throw new Error(`${command} did not start: ${first.toString()}`);
  return { url: found, pid: child.pid as number };
}

export function startServer(kind: ServerKind, option: string): Promise<Server> {
  return start(NODE_22, ['--import', 'tsx', 'bench/server.ts', kind, option]);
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
