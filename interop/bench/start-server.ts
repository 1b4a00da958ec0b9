import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import type { ServerKind } from './server.js';

const children: ChildProcess[] = [];
process.on('exit', () => children.forEach((child) => child.kill()));

/** A server in a process of its own, which ends with this one. */
export async function startServer(kind: ServerKind): Promise<string> {
  const child = spawn(process.execPath, ['--import', 'tsx', 'bench/server.ts', kind], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  children.push(child);
  const [line] = (await once(child.stdout, 'data')) as [Buffer];
  child.stdout.destroy();
  child.unref();
  return line.toString().trim();
}
