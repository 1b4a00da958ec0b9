import { statSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { InputError } from './errors.js';

export interface FoundPath {
  readonly path: string;
  /** False for a file that a glob or a folder brought in. */
  readonly named: boolean;
}

async function expand(argument: string, inFolders: string | undefined): Promise<FoundPath[]> {
  const stats = argument === '-' ? undefined : statSync(argument, { throwIfNoEntry: false });
  const isFolder = inFolders !== undefined && stats?.isDirectory();
  if (!isFolder && (stats || !/[*?[{]/.test(argument))) return [{ path: argument, named: true }];

  const { glob } = await import('tinyglobby');
  const ignore = argument.includes('node_modules') ? [] : ['**/node_modules/**'];
  const paths = isFolder
    ? (await glob(inFolders, { cwd: argument, ignore, caseSensitiveMatch: false })).map((path) =>
        join(argument, path),
      )
    : await glob(argument, { ignore, absolute: isAbsolute(argument), expandDirectories: false });
  if (paths.length === 0)
    throw new InputError({ file: argument }, `no file matches${isFolder ? ` ${inFolders}` : ''}`);
  return paths.sort().map((path) => ({ path, named: false }));
}

/** Turns globs into files, and folders too if `inFolders` gives the pattern for them. Each file comes once. */
export async function expandPaths(inputs: readonly string[], inFolders?: string): Promise<FoundPath[]> {
  const found = new Map<string, FoundPath>();
  for (const input of inputs) {
    for (const each of await expand(input, inFolders))
      if (!found.get(each.path)?.named) found.set(each.path, each);
  }
  return [...found.values()];
}
