/** The keys that lead from a message to its mirrored values. */
export interface KeyTree {
  /** The keys from the root to here. */
  readonly path: readonly string[];
  readonly parent: KeyTree | undefined;
  readonly children: Map<string, KeyTree>;
  readonly byFoldedKey: Map<string, KeyTree[]>;
  /** Of the children's keys, for `isSuspect`. */
  filter: number;
}

/** The same for keys that differ only in letter case, which includes U+017F for s and U+212A for k. */
export function foldCase(key: string): string {
  return key.toLowerCase().toUpperCase();
}

/** A bit for a key's length and one for its first letter in either case. Outside ASCII, case is not that simple: none. */
function bitsOf(key: string): number {
  const first = key.charCodeAt(0);
  return first < 0x80 ? (1 << (key.length & 15)) | (0x10000 << (first & 15)) : 0;
}

/** Adds a key to a filter, which starts as 0. */
export function withKey(filter: number, key: string): number {
  return filter | (bitsOf(key) || -1);
}

/** True of a filter's keys and of all that could be read as one of them, and of few others. */
export function isSuspect(key: string, filter: number): boolean {
  return (bitsOf(key) & ~filter) === 0 || key === '__proto__';
}

function newNode(path: readonly string[], parent?: KeyTree): KeyTree {
  return { path, parent, children: new Map(), byFoldedKey: new Map(), filter: 0 };
}

function childOf(parent: KeyTree, key: string): KeyTree {
  const { children, byFoldedKey } = parent;
  let child = children.get(key);
  if (child) return child;
  child = newNode([...parent.path, key], parent);
  children.set(key, child);
  byFoldedKey.set(foldCase(key), [...(byFoldedKey.get(foldCase(key)) ?? []), child]);
  parent.filter = withKey(parent.filter, key);
  return child;
}

export function buildKeyTree(paths: readonly (readonly string[])[]): KeyTree {
  const root = newNode([]);
  for (const path of paths) nodeAt(root, path);
  return root;
}

/** The node at the end of a path. What the tree lacks of it is added. */
export function nodeAt(root: KeyTree, path: readonly string[]): KeyTree {
  return path.reduce(childOf, root);
}
