import type { Annotation } from 'mcp-headers';
import { asString, dig, isObject, KEYWORD, quote, schemaKeys } from 'mcp-headers/internal';
import type { ToolEntry } from '../tools/find-tools.js';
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
function headerChanges(before: readonly Annotation[], after: readonly Annotation[]): LintFinding[] {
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

/** A tool with its valid annotations. */
export interface LintedTool {
  readonly entry: ToolEntry;
  /** A schema without a name goes by its place in its file. */
  readonly name: string;
  readonly annotations: readonly Annotation[];
  readonly findings: LintFinding[];
}

/** Whether a valid call always has the argument. */
function isRequired({ inputSchema }: ToolEntry, { path }: Annotation): boolean {
  return path.every((key, depth) => {
    const required = dig(inputSchema, ...schemaKeys(path.slice(0, depth)), 'required');
    return Array.isArray(required) && required.includes(key);
  });
}

function changesOf(before: LintedTool, after: LintedTool): LintFinding[] {
  const wasRequired = new Set(
    before.annotations.filter((each) => isRequired(before.entry, each)).map(byHeader),
  );
  const loosened = after.annotations.filter(
    (each) => wasRequired.has(byHeader(each)) && !isRequired(after.entry, each),
  );
  const hint = 'give the gateway a rule for calls without this header, or keep the argument required';
  return [
    ...headerChanges(before.annotations, after.annotations),
    ...loosened.map((each) =>
      change(
        'header-optional',
        each,
        `${argument(each)} became optional, so ${each.header} may now be absent`,
        hint,
      ),
    ),
  ];
}

function ofTool(rule: LintFinding['rule'], message: string, hint: string): LintFinding {
  return { rule, keys: ['name'], isOnTool: true, message, hint };
}

/** What stays the same when only a tool's name changes: its description, and the names of its arguments. */
function likenesses({ entry: { definition, inputSchema } }: LintedTool): string[] {
  const properties = dig(inputSchema, 'properties');
  const names = isObject(properties) ? Object.keys(properties).sort() : [];
  const description = asString(definition?.description);
  return [
    ...(description ? [`description ${description}`] : []),
    ...(names.length > 0 ? [JSON.stringify(names)] : []),
  ];
}

/** The tools that have a likeness to themselves alone. */
function byLikeness(tools: readonly LintedTool[]): Map<string, LintedTool | undefined> {
  const index = new Map<string, LintedTool | undefined>();
  for (const tool of tools)
    for (const key of likenesses(tool)) index.set(key, index.has(key) ? undefined : tool);
  return index;
}

/** Adds to each tool's findings how it changed, and returns the tools that are gone, with theirs. */
export function addChanges(earlier: readonly LintedTool[], current: readonly LintedTool[]): LintedTool[] {
  const before = new Map(earlier.map((tool) => [tool.name, tool]));
  const names = new Set(current.map(({ name }) => name));
  const gone = new Set(earlier.filter(({ name }) => !names.has(name)));
  const [goneLike, newLike] = [
    byLikeness([...gone]),
    byLikeness(current.filter(({ name }) => !before.has(name))),
  ];
  for (const tool of current) {
    const renamed = likenesses(tool)
      .map((key) => newLike.get(key) === tool && goneLike.get(key))
      .find((old) => old && gone.has(old));
    const old = before.get(tool.name) ?? renamed;
    if (renamed) {
      gone.delete(renamed);
      const message = `the tool ${quote(renamed.name)} seems to be called ${quote(tool.name)} now`;
      tool.findings.push(
        ofTool(
          'tool-renamed',
          message,
          'gateway rules on the old Mcp-Name no longer match it; change them in the same release',
        ),
      );
    }
    if (old) for (const finding of changesOf(old, tool)) tool.findings.push(finding);
    else
      tool.findings.push(
        ofTool(
          'tool-added',
          `the tool ${quote(tool.name)} is new`,
          "see that the gateway's rules on Mcp-Name allow, deny or route it as meant",
        ),
      );
  }
  const hint =
    "take it out of the gateway's rules on Mcp-Name; if it has a new name, they no longer match it";
  return [...gone].map((tool) => ({
    ...tool,
    findings: [ofTool('tool-removed', `the tool ${quote(tool.name)} is gone`, hint)],
  }));
}
