import { mkdirSync, writeFileSync } from 'node:fs';
import { row, section } from '../bench/measure.js';
import { decoder, repeatedKeys } from './fuzz-core.js';
import { readers } from './fuzz-readers.js';
import { mutated } from './mutate.js';

export interface Target {
  readonly seeds: readonly string[];
  /** Throws if the outcome is neither a right verdict nor a clear error. */
  run(input: string): void | Promise<void>;
}

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 30);
const SLOW_MS = 2000;

async function fuzz(name: string, target: Target): Promise<string[]> {
  const findings = new Set<string>();
  let inputs = 0;
  for (const end = Date.now() + SECONDS * 1000; Date.now() < end; inputs++) {
    const input = mutated(target.seeds);
    const start = Date.now();
    try {
      await target.run(input);
      if (Date.now() - start > SLOW_MS) throw new Error('slow');
    } catch (error) {
      const [kind = ''] = String(error).split('\n');
      if (findings.has(kind)) continue;
      findings.add(kind);
      const path = `.scratch/${name.replace(/\W+/g, '-')}-${inputs}`;
      mkdirSync('.scratch', { recursive: true });
      writeFileSync(path, input, 'latin1');
      console.error(path, (error as Error).stack?.slice(0, 1500));
      process.exitCode = 1;
    }
  }
  return [inputs.toLocaleString('en'), String(findings.size)];
}

section(`Fuzzing, ${SECONDS} s each`, 'Target', 'Inputs', 'Findings');
for (const [name, target] of Object.entries({ decoder, 'repeated-key scan': repeatedKeys, ...readers })) {
  row(name, ...(await fuzz(name, target)));
}
