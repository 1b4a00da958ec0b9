import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort, isListening } from '../../bench/system.js';
import { exec } from '../../../packages/cli/test/support/cli.js';

export { freePort, nginxConfig, systemBin } from '../../bench/system.js';

export const NODE_22 = resolve('interop/node_modules/node/bin/node');

export const npmBin = (name) => resolve('interop/node_modules/.bin', name);

/** Runs a program that must succeed, and returns its output. */
export async function succeed(command, args, options?) {
  const { status, stdout, stderr } = await exec(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

/** Starts a program that listens on `port`, calls `use` with its MCP URL, and stops it. */
export async function whileServing(port, [command, ...args], use, options = {}) {
  const child = spawn(command, args, { ...options, stdio: ['ignore', 'ignore', 'pipe'] });
  const closed = once(child, 'close');
  let errors = '';
  child.stderr.on('data', (chunk) => (errors += chunk));
  try {
    while (!(await isListening(port))) {
      assert.equal(child.exitCode, null, `${command} ended before it listened:\n${errors}`);
      await sleep(50);
    }
    return await use(`http://127.0.0.1:${port}/mcp`);
  } finally {
    child.kill();
    await closed;
  }
}

export async function withExampleServer(use, example = 'examples/server.ts') {
  const port = await freePort();
  const env = { ...process.env, PORT: String(port) };
  return whileServing(port, [process.execPath, '--import', 'tsx', example], use, { env });
}
