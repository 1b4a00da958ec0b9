import { dig, isObject, KEYWORD, quote, schemaKeys } from 'mcp-headers/internal';
import { plural } from '../io/text.js';
import type { LintedTool } from './changes.js';

interface Mirrored {
  readonly header: string;
  readonly tool: string;
  count: number;
  readonly unmarked: [tool: LintedTool, path: string[]][];
}

const MAX_DEPTH = 16;
const MAX_WARNINGS_AN_ARGUMENT = 3;

const keyOf = (path: readonly string[]) =>
  path.map((name) => name.toLowerCase().replace(/[-_]/g, '')).join('\n');

/** The primitive properties that are not marked, at the paths that some tool mirrors. */
function unmarkedIn(schema: unknown, path: string[], prefixes: ReadonlySet<string>): string[][] {
  const properties = dig(schema, 'properties');
  if (!isObject(properties) || path.length > MAX_DEPTH) return [];
  return Object.entries(properties).flatMap(([name, property]) => {
    const own = [...path, name];
    if (!isObject(property) || KEYWORD in property || !prefixes.has(keyOf(own))) return [];
    return property.type === 'object' || property.type === 'array' || property.properties
      ? unmarkedIn(property, own, prefixes)
      : [own];
  });
}

/** A gateway that routes on one tool's header will route on it for the others too, where nothing checks it. */
export function addNamesakes(tools: readonly LintedTool[]): void {
  const mirrored = new Map<string, Mirrored>();
  const prefixes = new Set<string>();
  for (const { name, annotations } of tools) {
    for (const { header, path } of annotations) {
      const known = mirrored.get(keyOf(path)) ?? { header, tool: name, count: 0, unmarked: [] };
      mirrored.set(keyOf(path), known);
      known.count++;
      path.slice(0, MAX_DEPTH + 1).forEach((_, depth) => prefixes.add(keyOf(path.slice(0, depth + 1))));
    }
  }
  for (const tool of tools) {
    const own = new Set(tool.annotations.map(({ header }) => header.toLowerCase()));
    for (const path of unmarkedIn(tool.entry.inputSchema, [], prefixes)) {
      const like = mirrored.get(keyOf(path));
      if (like && like.tool !== tool.name && !own.has(like.header.toLowerCase()))
        like.unmarked.push([tool, path]);
    }
  }
  for (const { header, tool, count, unmarked } of mirrored.values()) {
    const others = count > 1 ? `${quote(tool)} and ${count - 1} more mirror` : `${quote(tool)} mirrors`;
    const unreported = unmarked.length - MAX_WARNINGS_AN_ARGUMENT;
    for (const [{ findings }, path] of unmarked.slice(0, MAX_WARNINGS_AN_ARGUMENT)) {
      findings.push({
        rule: 'unmarked-namesake',
        keys: schemaKeys(path),
        message: `${path.join('.')} is not marked, but ${others} it as ${header}; nothing checks that header here${unreported > 0 ? `, nor in ${plural(unreported, 'tool')} not listed` : ''}`,
        hint: `mark it too, or have the gateway use ${header} only for the tools that declare it`,
      });
    }
  }
}
