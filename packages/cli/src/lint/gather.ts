import { InputError } from '../errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { isUrl, liveTarget } from '../live.js';
import { type ListedTool, NO_TOOLS, readTools } from '../tools/read-tools.js';

export interface GatherOptions {
  readonly stdio?: string | undefined;
  readonly header?: string[] | undefined;
  readonly timeout: number;
}

/** The tools of files and live servers. One input that cannot be read does not hide the others. */
export async function gatherTools(
  inputs: string[],
  options: GatherOptions,
  onFault: (error: InputError) => void,
): Promise<ListedTool[]> {
  const { stdio, header } = options;
  const timeout = options.timeout * 1000;
  const live = () => import('../tools/live-tools.js');
  const readers: (() => Promise<ListedTool[]>)[] = [];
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

  const lists: ListedTool[][] = [];
  for (const read of readers) {
    try {
      lists.push(await read());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      onFault(error);
    }
  }
  const tools = lists.flat();
  if (tools.length === 0 && lists.length === readers.length)
    onFault(new InputError({ file: inputs.join(', ') }, NO_TOOLS));
  return tools;
}
