/** The keys that lead from a message to its mirrored values. */
export interface KeyTree {
  readonly path: readonly string[];
  readonly children: Map<string, KeyTree>;
}

export function buildKeyTree(paths: readonly (readonly string[])[]): KeyTree {
  const root: KeyTree = { path: [], children: new Map() };
  for (const path of paths) {
    let parent = root;
    for (const key of path) {
      const child = parent.children.get(key) ?? { path: [...parent.path, key], children: new Map() };
      parent.children.set(key, child);
      parent = child;
    }
  }
  return root;
}
