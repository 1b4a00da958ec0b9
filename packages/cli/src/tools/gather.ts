import { InputError } from '../io/errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { isUrl, liveTarget } from '../io/live-target.js';
import type { ToolEntry } from './find-tools.js';
import { NO_TOOLS, readTools } from './read-tools.js';

export interface SourceOptions {
  readonly stdio?: string | undefined;
  readonly header?: string[] | undefined;
  readonly timeout: number;
}

/** The tools of files and live servers. One input that cannot be read does not hide the others. */
export async function gatherTools(
  inputs: readonly string[],
  options: SourceOptions,
  onError: (error: InputError) => void,
): Promise<ToolEntry[]> {
  const { stdio, header } = options;
  const timeout = options.timeout * 1000;
  const live = () => import('../tools/live-tools.js');
  const readers: (() => Promise<ToolEntry[]>)[] = [];
  for (const { path, named } of await expandPaths(
    inputs.filter((input) => !isUrl(input)),
    '**/*.{json,yaml,yml}',
  )) {
    readers.push(() => readTools(path, named));
  }
  for (const input of inputs.filter(isUrl)) {
    const target = liveTarget(input, header);
    readers.push(async () => (await live()).toolsAtUrl(target, timeout));
  }
  if (stdio !== undefined) readers.push(async () => (await live()).toolsOfCommand(stdio, timeout));

  const lists: ToolEntry[][] = [];
  for (const read of readers) {
    try {
      lists.push(await read());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onError(error);
    }
  }
  const tools = lists.flat();
  if (tools.length === 0 && lists.length === readers.length)
    onError(new InputError({ file: inputs.join(', ') }, NO_TOOLS));
  return tools;
}

/** As `gatherTools`, where a part of the tools is of no use. No input gives no tools. */
export async function gatherAllTools(
  inputs: readonly string[],
  options: SourceOptions,
): Promise<ToolEntry[]> {
  if (inputs.length === 0 && options.stdio === undefined) return [];
  return gatherTools(inputs, options, (error) => {
    throw error;
  });
}
