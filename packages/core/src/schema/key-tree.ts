/** The keys that lead from a message to its mirrored values. */
export interface KeyTree {
  readonly key: string;
  readonly parent: KeyTree | undefined;
  /** Numbers the nodes of one tree from 0. */
  readonly index: number;
  readonly children: Map<string, KeyTree>;
  /** The children that have children. */
  readonly branches: KeyTree[];
  readonly byFoldedKey: Map<string, KeyTree[]>;
  /** The `initialBit` of each child's key. Most other keys lack theirs here, and need no second look. */
  initialBits: number;
}

/** The same for keys that differ only in letter case, which includes U+017F for s and U+212A for k. */
export function foldCase(key: string): string {
  return key.toLowerCase().toUpperCase();
}

/** A bit for a key's length and first letter in either case. Outside ASCII, case is not that simple: all bits. */
export function initialBit(text: string, start = 0, end = text.length): number {
  const first = end > start ? text.charCodeAt(start) : 0;
  return first < 0x80 ? 1 << (end - start + (first | 0x20)) : -1;
}

export function buildKeyTree(paths: readonly (readonly string[])[]): KeyTree {
  let count = 0;
  const node = (key: string, parent?: KeyTree): KeyTree => ({
    key,
    parent,
    index: count++,
    children: new Map(),
    branches: [],
    byFoldedKey: new Map(),
    initialBits: 0,
  });
  const addChild = (parent: KeyTree, key: string) => {
    const child = node(key, parent);
    if (parent.children.size === 0) parent.parent?.branches.push(parent);
    parent.children.set(key, child);
    parent.byFoldedKey.set(foldCase(key), [...(parent.byFoldedKey.get(foldCase(key)) ?? []), child]);
    parent.initialBits |= initialBit(key);
    return child;
  };
  const root = node('');
  for (const path of paths)
    path.reduce((parent, key) => parent.children.get(key) ?? addChild(parent, key), root);
  return root;
}

export function pathTo({ parent, key }: KeyTree): string[] {
  return parent ? [...pathTo(parent), key] : [];
}

/** The nodes on a path that the tree was built from, the root first. */
export function nodesOn(root: KeyTree, path: readonly string[]): KeyTree[] {
  const nodes = [root];
  for (const key of path) nodes.push(nodes.at(-1)?.children.get(key) as KeyTree);
  return nodes;
}
