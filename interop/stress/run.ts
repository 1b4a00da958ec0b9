// npm run stress [-- part…]. FUZZ_SECONDS sets the time for each fuzz target, and SEED its inputs.
import { spawnSync } from 'node:child_process';

const PARTS = ['scaling', 'fuzz', 'soak', 'soak-proxy'];

for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) {
  if (!PARTS.includes(part)) throw new Error(`The parts are: ${PARTS.join(', ')}`);
  const capped = ['--max-old-space-size=1024', '--expose-gc', '--import', 'tsx'];
  const { status } = spawnSync(process.execPath, [...capped, `interop/stress/${part}.ts`], {
    stdio: 'inherit',
    timeout: 3_600_000,
  });
  if (status !== 0) process.exitCode = 1;
}
