import { isObject } from 'mcp-headers/internal';
import { InputError } from '../io/errors.js';
import { flush, write } from '../io/output.js';
import { printable } from '../io/text.js';
import { gatherAllTools, type SourceOptions } from '../tools/gather.js';

function byCodeUnits(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

/** Servers that keep their schemas in hash maps list the keys in another order each time. */
function withSortedKeys(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  const rank = (key: string) => (key === 'name' ? '' : key);
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => byCodeUnits(rank(a), rank(b))));
}

/** Prints the whole listing, invalid tools too, so that equal listings give equal files. */
export async function listTools(inputs: string[], options: SourceOptions): Promise<void> {
  if (inputs.length === 0 && options.stdio === undefined)
    throw new Error('name a URL or a file, or give --stdio');
  const entries = await gatherAllTools(inputs, options);
  const unnamed = entries.find(({ name }) => name === undefined);
  if (unnamed) throw new InputError(await unnamed.place([]), 'a tool has no name');
  const tools = entries
    .sort((a, b) => byCodeUnits(a.name ?? '', b.name ?? ''))
    .map(({ definition }) => definition);
  write(`${JSON.stringify({ tools }, withSortedKeys, 2).split('\n').map(printable).join('\n')}\n`);
  await flush();
}
