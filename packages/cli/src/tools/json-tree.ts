import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { type Locate, type Members, SyntaxErrorAt, treeLocator } from './document.js';

/** `start` is where `json` begins in its file. */
export function jsonLocator(json: string, start: number): Locate {
  const membersOf = (node: ValueNode): Members<ValueNode> => {
    if (node.type === 'Array') {
      return new Map(
        node.elements.map(({ value }, index) => [String(index), [start + value.loc.start.offset, value]]),
      );
    }
    const members = node.type === 'Object' ? node.members : [];
    return new Map(
      members.map(({ name, value }) => [
        'value' in name ? name.value : name.name,
        [start + name.loc.start.offset, value],
      ]),
    );
  };
  try {
    return treeLocator(parse(json).body, start, membersOf);
  } catch {
    // The parser recurses, and overflows on nesting that `JSON.parse` takes.
    return () => start;
  }
}

export function findSyntaxError(json: string, start: number): SyntaxErrorAt {
  try {
    parse(json);
  } catch (error) {
    const { offset, message } = error as Error & { offset?: number };
    if (offset !== undefined)
      return new SyntaxErrorAt(start + offset, `invalid JSON: ${message.replace(/ \(\d+:\d+\)$/, '')}`);
  }
  return new SyntaxErrorAt(start, 'invalid JSON, in the value that starts here');
}
