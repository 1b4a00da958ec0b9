import { distance } from 'fastest-levenshtein';
import { KEYWORD, NAMED_SCHEMAS } from 'mcp-headers/internal';
import type { LintFinding } from './finding.js';

const DATA = new Set(['default', 'const', 'enum', 'examples', 'example', 'required', 'dependentRequired']);
const MAX_KEYS = 600;

function isNearMiss(key: string): boolean {
  if (key === KEYWORD || key.length < 9 || key.length > 20 || !/^.?.?m|^x/i.test(key)) return false;
  const letters = key.toLowerCase().replace(/[^a-z]/g, '');
  return distance(letters, 'xmcpheader') <= 2 || /^x?mcp(?:param|headername)/.test(letters);
}

/** Keywords that were meant to be the annotation. Clients ignore them, so no header is ever sent. */
export function misspeltKeywords(schema: object): LintFinding[] {
  const findings: LintFinding[] = [];
  const seen = new Set<object>();
  const keys: string[] = [];

  function search(node: object, holdsNames: boolean): void {
    if (keys.length > MAX_KEYS || seen.has(node)) return;
    seen.add(node);
    for (const key in node) {
      const value = (node as Record<string, unknown>)[key];
      if (!holdsNames && isNearMiss(key)) {
        const message = `"${key}" is not a keyword that clients know, so nothing is mirrored`;
        findings.push({
          rule: 'keyword-misspelt',
          keys: [...keys, key],
          message,
          hint: `write \`${KEYWORD}\`, in lower case`,
        });
      }
      if (typeof value !== 'object' || value === null || (!holdsNames && DATA.has(key))) continue;
      keys.push(key);
      search(value, !holdsNames && NAMED_SCHEMAS.has(key));
      keys.pop();
    }
  }

  search(schema, false);
  return findings;
}
