import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { exec } from '../../../packages/cli/test/support/cli.js';

export const NODE_22 = resolve('interop/node_modules/node/bin/node');

export const npmBin = (name) => resolve('interop/node_modules/.bin', name);

export function systemBin(name) {
  const script = `PATH="$PATH:/usr/sbin" command -v ${name} || { echo "install ${name}, as .ci/run does" >&2; exit 1; }`;
  return execFileSync('sh', ['-c', script], { encoding: 'utf8' }).trim();
}

/** Runs a program that must succeed, and returns its output. */
export async function succeed(command, args, options?) {
  const { status, stdout, stderr } = await exec(command, args, options);
  assert.equal(status, 0, `${command} ${args.join(' ')}\n${stdout}${stderr}`);
  return stdout;
}

export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function isListening(port) {
  const socket = connect(port, '127.0.0.1');
  return once(socket, 'connect')
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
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
