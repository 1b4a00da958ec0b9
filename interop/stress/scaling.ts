import { row, section, times } from '../bench/measure.js';
import { BIN, runNode } from '../bench/run-node.js';
import { scratchFile } from '../bench/scratch.js';
import { CLI_CASES, CORE_CASES, TOOL } from './scaling-cases.js';

const SIZES = [10_000, 100_000];
/** Loads the same code as the others, and gives it next to nothing to do. */
const START_UP_SIZE = 40;
const START_UP_JITTER_MS = 15;
const CAP_MS = 30_000;
/** Linear work grows 10 times and quadratic work 100 times; caches and the collector blur both. */
const MAX_GROWTH = 35;
const TOO_SHORT_TO_JUDGE_MS = 100;

function report(name: string, [small = 0, large = 0]: number[], fault?: string): void {
  const isSteep = large > TOO_SHORT_TO_JUDGE_MS && large / small > MAX_GROWTH;
  if (fault || isSteep) process.exitCode = 1;
  row(
    name,
    `${small.toFixed(1)} ms`,
    `${large.toFixed(1)} ms`,
    times(large / small),
    fault ?? (isSteep ? 'TOO STEEP' : 'ok'),
  );
}

function bestOfThree(task: () => unknown): number {
  const once = () => {
    const start = performance.now();
    task();
    return performance.now() - start;
  };
  return Math.min(once(), once(), once());
}

section('Ten times the input', 'Input', 'Small', 'Large', 'Growth', 'Result');
for (const [name, prepare] of Object.entries(CORE_CASES)) {
  report(
    name,
    SIZES.map((size) => bestOfThree(prepare(size))),
  );
}

const tools = ['--tools', scratchFile('tool.json', [JSON.stringify(TOOL)])];
for (const [name, prepare] of Object.entries(CLI_CASES)) {
  let crash: string | undefined;
  const [startUp = 0, ...timings] = [START_UP_SIZE, ...SIZES].map((size) => {
    const [command, content] = prepare(size);
    const args = [command, scratchFile('input', [content]), ...(command === 'check' ? tools : [])];
    return bestOfThree(() => {
      if (crash) return;
      const { status, stderr } = runNode(['--max-old-space-size=1024', BIN, ...args], false, CAP_MS);
      if (status === null || status > 3 || /call stack|\n {4}at /.test(stderr))
        crash = `CRASH ${stderr.slice(0, 100)}`;
    });
  });
  // Left in, start-up would flatten any growth.
  const work = timings.map((time) => Math.max(time - startUp, START_UP_JITTER_MS));
  report(`CLI: ${name}`, work, crash);
}
