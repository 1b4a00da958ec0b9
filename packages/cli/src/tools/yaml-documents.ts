import {
  type Alias,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  type Node,
  parseAllDocuments,
  visit,
  type Document as Yaml,
  type YAMLError,
} from 'yaml';
import { type Document, type Members, SyntaxFault, treeLocator } from './document.js';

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
        throw new SyntaxFault(offsetOf(node), `more than the limit of ${MAX_ALIASES} anchors and aliases`);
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

function syntaxFault(text: string, { pos, message }: YAMLError): SyntaxFault {
  const pasted = text.search(/(?<=^|[:-])\u00a0/m);
  if (pasted >= 0) return new SyntaxFault(pasted, 'invalid YAML: a no-break space; type a plain one');
  return new SyntaxFault(pos[0], `invalid YAML: ${message}`);
}

export function yamlDocuments(text: string): Document[] {
  // The check for repeated keys is quadratic. As in JSON, the last one counts.
  const options = { merge: true, uniqueKeys: false, prettyErrors: false, logLevel: 'error' } as const;
  // A Markdown fence becomes a comment of the same length.
  return parseAllDocuments(text.replace(/^```/gm, '###'), options).map((yaml) => {
    const [error] = yaml.errors;
    if (error?.code === 'RESOURCE_EXHAUSTION') throw new RangeError(error.message);
    if (error) throw syntaxFault(text, error);
    indexAliases(yaml);
    return {
      value: yaml.toJS({ maxAliasCount: MAX_ALIASES }) as unknown,
      locator: () =>
        Promise.resolve(treeLocator<unknown>(yaml.contents, yaml.range[0], (node) => membersOf(yaml, node))),
    };
  });
}
