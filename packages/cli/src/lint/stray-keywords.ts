import { distance } from 'fastest-levenshtein';
import { dig, type JsonObject, KEYWORD, NAMED_SCHEMAS } from 'mcp-headers/internal';
import type { LintFinding } from './finding.js';

const DATA = new Set(['default', 'const', 'enum', 'examples', 'example', 'required', 'dependentRequired']);
const MAX_KEYS = 600;

function isNearMiss(key: string): boolean {
  if (key === KEYWORD || key.length < 9 || key.length > 20 || !/^.?.?m|^x/i.test(key)) return false;
  const letters = key.toLowerCase().replace(/[^a-z]/g, '');
  return distance(letters, 'xmcpheader') <= 2 || /^x?mcp(?:param|headername)/.test(letters);
}

/** The keys that lead to each keyword that passes the test. Names of properties, and data, are not keywords. */
function findKeywords(root: object, test: (key: string) => boolean): string[][] {
  const found: string[][] = [];
  const seen = new Set<object>();
  const keys: string[] = [];

  function search(node: object, holdsNames: boolean): void {
    if (keys.length > MAX_KEYS || seen.has(node)) return;
    seen.add(node);
    for (const key in node) {
      const value = (node as Record<string, unknown>)[key];
      if (!holdsNames && test(key)) found.push([...keys, key]);
      if (typeof value !== 'object' || value === null || (!holdsNames && DATA.has(key))) continue;
      keys.push(key);
      search(value, !holdsNames && NAMED_SCHEMAS.has(key));
      keys.pop();
    }
  }

  search(root, false);
  return found;
}

/** Keywords that were meant to be the annotation. Clients ignore them, so no header is ever sent. */
export function misspeltKeywords(schema: object): LintFinding[] {
  return findKeywords(schema, isNearMiss).map((keys) => ({
    rule: 'keyword-misspelt',
    keys,
    message: `"${keys.at(-1)}" is not a keyword that clients know, so nothing is mirrored`,
    hint: `write \`${KEYWORD}\`, in lower case`,
  }));
}

export function misplacedKeywords(definition: JsonObject): LintFinding[] {
  const isKeyword = (key: string) => key === KEYWORD;
  const outside = findKeywords({ ...definition, inputSchema: undefined }, isKeyword);
  if (outside.length === 0) return [];
  // A YAML anchor may stand anywhere, and its aliases inside the schema.
  const holderOf = (keys: string[]) => dig(definition, ...keys.slice(0, -1));
  const used = new Set(findKeywords({ inputSchema: definition.inputSchema }, isKeyword).map(holderOf));
  return outside
    .filter((keys) => !used.has(holderOf(keys)))
    .map((keys) => ({
      rule: 'keyword-outside-schema',
      keys,
      isOnTool: true,
      message: `${KEYWORD} does nothing outside inputSchema`,
      hint: 'move it to the property of inputSchema that is to be mirrored',
    }));
}
