import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { BIN } from './cli.js';

const running = new Set();

export function stopProxies() {
  for (const child of running) child.kill('SIGKILL');
  running.clear();
}

/** The built command, on a free port. `logged(n)` waits for that many lines of its log. */
export async function startProxy(upstream, args = [], env = {}) {
  const child = spawn(process.execPath, [BIN, 'proxy', '--upstream', upstream, '--listen', '0', ...args], {
    env: { ...process.env, ...env },
  });
  running.add(child);
  const log = [];
  const lines = createInterface(child.stdout).on('line', (line) => log.push(line));
  const [announced] = await once(createInterface(child.stderr), 'line');
  const logged = async (count) => {
    while (log.length < count) await once(lines, 'line');
    return log;
  };
  return {
    child,
    logged,
    url: /listening on (\S+),/.exec(announced)?.[1] ?? assert.fail(announced),
  };
}
