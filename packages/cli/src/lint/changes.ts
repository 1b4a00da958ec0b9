import type { Annotation } from 'mcp-headers';
import { KEYWORD, schemaKeys } from 'mcp-headers/internal';
import type { LintFinding } from './finding.js';

const ROUTES_BREAK = 'gateway routes on this header break; change them in the same release, or undo this';

const byHeader = ({ header }: Annotation) => header.toLowerCase();
const byPath = ({ path }: Annotation) => JSON.stringify(path);
const argument = ({ path }: Annotation) => path.join('.');

function change(
  rule: LintFinding['rule'],
  { path }: Annotation,
  message: string,
  hint = ROUTES_BREAK,
): LintFinding {
  return { rule, keys: [...schemaKeys(path), KEYWORD], message, hint };
}

/** How one tool's headers differ from its earlier ones. Names that differ only in case are the same header. */
export function headerChanges(before: readonly Annotation[], after: readonly Annotation[]): LintFinding[] {
  const earlier = new Set(before.map(byHeader));
  const current = new Map(after.map((each) => [byHeader(each), each]));
  const added = new Map(
    after.filter((each) => !earlier.has(byHeader(each))).map((each) => [byPath(each), each]),
  );
  const findings: LintFinding[] = [];
  for (const old of before) {
    const same = current.get(byHeader(old));
    const renamed = added.get(byPath(old));
    if (same) {
      if (byPath(same) !== byPath(old))
        findings.push(
          change(
            'header-moved',
            same,
            `${same.header} mirrored ${argument(old)}, and now mirrors ${argument(same)}`,
          ),
        );
      if (same.type !== old.type)
        findings.push(
          change('header-retyped', same, `${same.header} changed from ${old.type} to ${same.type}`),
        );
    } else if (renamed) {
      added.delete(byPath(old));
      findings.push(change('header-renamed', renamed, `${old.header} is now ${renamed.header}`));
    } else {
      findings.push(change('header-removed', old, `${old.header} no longer mirrors ${argument(old)}`));
    }
  }
  for (const each of added.values()) {
    findings.push(
      change(
        'header-added',
        each,
        `${each.header} is new`,
        'clients with a cached tool list are refused until they list again',
      ),
    );
  }
  return findings;
}
