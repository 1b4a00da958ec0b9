import { Bench } from 'tinybench';

const ROUNDS = 5;

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] as number;
}

/** Takes turns between the contenders, so that a slow spell of the machine falls on all of them. */
export async function inTurns<Name extends string>(
  contenders: Record<Name, () => number | Promise<number>>,
  rounds = ROUNDS,
): Promise<Record<Name, number>> {
  const names = Object.keys(contenders) as Name[];
  const results = names.map((): number[] => []);
  for (let round = 0; round < rounds; round++) {
    for (const [index, name] of names.entries()) results[index]?.push(await contenders[name]());
  }
  return Object.fromEntries(names.map((name, index) => [name, median(results[index] ?? [])])) as Record<
    Name,
    number
  >;
}

/** A contender that gives the median microseconds for one of the `count` operations that `task` does. */
export function timed(count: number, task: () => unknown): () => Promise<number> {
  return async () => {
    const [done] = await new Bench({
      time: 120,
      iterations: 5,
      warmupTime: 40,
      warmupIterations: 2,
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
