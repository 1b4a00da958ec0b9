/** One parsed value of a file. */
export interface Document {
  readonly value: unknown;
  /** Loads what finds positions, which a clean run never needs. */
  locator(): Promise<Locate>;
}

/** The offset in the file of the key at the end of `keys`, or of the last one on the way that exists. */
export type Locate = (keys: readonly string[]) => number;

export class SyntaxErrorAt extends Error {
  readonly offset: number;

  constructor(offset: number, message: string) {
    super(message);
    this.offset = offset;
  }
}

export type Members<Node> = Map<string, readonly [offset: number, value: Node]>;

/** Indexes each node's members once, so that many findings in one wide object stay cheap. */
export function treeLocator<Node>(
  root: Node,
  start: number,
  membersOf: (node: Node) => Members<Node>,
): Locate {
  const indexes = new Map<Node, Members<Node>>();
  return (keys) => {
    let found: readonly [number, Node] = [start, root];
    for (const key of keys) {
      const members = indexes.get(found[1]) ?? membersOf(found[1]);
      indexes.set(found[1], members);
      const member = members.get(key);
      if (!member) break;
      found = member;
    }
    return found[0];
  };
}
