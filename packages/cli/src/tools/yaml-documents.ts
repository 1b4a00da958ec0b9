import {
  type Alias,
  type Document as Yaml,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  visit,
} from 'yaml';
import { type Document, type Members, SyntaxErrorAt, treeLocator } from './document.js';
import { withoutTitle } from './prose.js';

/** Enough for a tool list that reuses schemas, and far too little for an alias bomb. */
const MAX_ALIASES = 10_000;

function offsetOf(node: unknown): number {
  return (isNode(node) && node.range?.[0]) || 0;
}

/**
 * Asked for an alias's target outside `toJS`'s own cache, the library searches the whole document, so each
 * alias gets its answer ready. Calls with that cache still go to the library, which counts them against bombs.
 */
function indexAliases(yaml: Yaml): void {
  const anchors = new Map<string, Exclude<Node, Alias>>();
  let count = 0;
  visit(yaml, {
    Node(_key, node) {
      if (isAlias(node)) {
        const [target, search] = [anchors.get(node.source), node.resolve.bind(node)];
        node.resolve = (document, context) => (context ? search(document, context) : target);
      } else if (node.anchor) anchors.set(node.anchor, node);
      else return;
      if (++count > MAX_ALIASES)
        throw new SyntaxErrorAt(offsetOf(node), `more than the limit of ${MAX_ALIASES} anchors and aliases`);
    },
  });
}

function membersOf(yaml: Yaml, reference: unknown): Members<unknown> {
  const node = isAlias(reference) ? reference.resolve(yaml) : reference;
  if (isSeq(node)) return new Map(node.items.map((item, index) => [String(index), [offsetOf(item), item]]));
  const pairs = isMap(node) ? node.items : [];
  return new Map(
    pairs.map(({ key, value }) => [isScalar(key) ? String(key.value) : '', [offsetOf(key), value]]),
  );
}

/** YAML takes a pasted no-break space for a letter, so it hides structure, and not always with an error. */
function refusePastedSpaces(yaml: Yaml, text: string): void {
  visit(yaml, {
    Scalar(role, { type, range }) {
      if (type !== 'PLAIN' || !range) return;
      const pasted = role === 'key' ? /(?<=^|[:-])\u00a0/ : /(?<=x-mcp-header:)\u00a0/i;
      const at = text.slice(range[0], range[1]).search(pasted);
      if (at >= 0) throw new SyntaxErrorAt(range[0] + at, 'invalid YAML: a no-break space; type a plain one');
    },
  });
}

export function yamlDocuments(text: string): Document[] {
  // The check for repeated keys is quadratic. As in JSON, the last one counts.
  const options = { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
  // Each block of a Markdown text is a document of its own.
  return parseAllDocuments(withoutTitle(text).replace(/^```/gm, '---'), options).map((yaml) => {
    const [error] = yaml.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw new RangeError(error.message);
    refusePastedSpaces(yaml, text);
    if (error) throw new SyntaxErrorAt(error.pos[0], `invalid YAML: ${error.message}`);
    indexAliases(yaml);
    return {
      value: yaml.toJS({ maxAliasCount: MAX_ALIASES }) as unknown,
      locator: () =>
        Promise.resolve(treeLocator<unknown>(yaml.contents, yaml.range[0], (node) => membersOf(yaml, node))),
    };
  });
}
