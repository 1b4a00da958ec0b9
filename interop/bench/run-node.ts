import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { scratchFile } from './scratch.js';

export const BIN = fileURLToPath(new URL('../../dist/cli/bin.js', import.meta.url));

// Not `resourceUsage().maxRSS`, which starts at the size of the parent.
const PEAK = scratchFile('peak.cjs', [
  `const fs = require('node:fs');
   process.on('exit', () => fs.writeSync(3, /VmHWM:\\s*(\\d+)/.exec(fs.readFileSync('/proc/self/status', 'utf8'))[1]));`,
]);

/** Runs Node to its end. Its output is kept only if `keep` says so. */
export function runNode(args: string[], keep = false, timeout?: number) {
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', PEAK, ...args], {
    stdio: ['ignore', keep ? 'pipe' : 'ignore', 'pipe', 'pipe'],
    encoding: 'utf8',
    maxBuffer: 1 << 30,
    timeout,
  });
  const seconds = (performance.now() - start) / 1000;
  return {
    status,
    seconds,
    megabytes: Number(output[3]) / 1000,
    stdout: output[1] ?? '',
    stderr: output[2] ?? '',
  };
}
