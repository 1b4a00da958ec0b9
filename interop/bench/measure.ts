import { Bench } from 'tinybench';

const ROUNDS = 25;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/**
 * Takes turns between the contenders. Each result is the first one's median, scaled by the median ratio
 * within a round, so that a slow spell of the machine cancels out.
 */
export async function inTurns<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  rounds = ROUNDS,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const results: number[][] = [];
  while (results.length < rounds) {
    const round: number[] = [];
    for (const name of names) round.push(await contenders[name]());
    results.push(round);
  }
  const base = median(results.map(([first]) => first as number));
  const ratio = (index: number) =>
    median(results.map((round) => (round[index] as number) / (round[0] as number)));
  return Object.fromEntries(names.map((name, index) => [name, base * ratio(index)])) as Record<Name, number>;
}

/** A contender that gives the median microseconds for one of the `count` operations that `task` does. */
export function timed(count: number, task: () => unknown): () => Promise<number> {
  return async () => {
    const [done] = await new Bench({
      time: 25,
      iterations: 3,
      warmupTime: 10,
      warmupIterations: 1,
      throws: true,
    })
      .add('', task)
      .run();
    return ((done?.result?.latency.p50 ?? Number.NaN) * 1000) / count;
  };
}

export function section(title: string, ...columns: string[]): void {
  console.log(`\n## ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

export const micros = (value: number) => `${Number(value.toPrecision(3)).toLocaleString('en')} µs`;
export const times = (ratio: number) => `${ratio.toFixed(ratio < 3 ? 2 : 1)}x`;
