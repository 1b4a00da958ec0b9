import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';

export const BIN = resolve('dist/cli/bin.js');
export const capturePath = (name) => resolve('packages/cli/test/captures', name);
export const capture = (name) => readFileSync(capturePath(name));

export const scratch = mkdtempSync(join(tmpdir(), 'mcp-headers-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true }));

/** Writes a file in the scratch folder, as JSON unless it is text or bytes. */
export function file(name, content) {
  const path = join(scratch, name);
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content, null, 2),
  );
  return path;
}

export function exec(command, args, { input = '', ...options } = {}) {
  const env = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined, ...options.env };
  return new Promise((done) => {
    const child = execFile(command, args, { maxBuffer: 1 << 28, ...options, env }, (_error, stdout, stderr) =>
      done({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.on('error', () => {}).end(input);
  });
}

export const cli = (args, options?) => exec(process.execPath, [BIN, ...args], options);

export async function report(args, input?) {
  const result = await cli([...args, '--format', 'json'], { input });
  return { ...result, ...(result.stdout && JSON.parse(result.stdout)) };
}
