import { dig, isObject, KEYWORD, quote, schemaKeys } from 'mcp-headers/internal';
import type { LintedTool } from './changes.js';

interface Mirrored {
  readonly header: string;
  readonly tool: string;
  count: number;
}

const MAX_DEPTH = 16;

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
      const known = mirrored.get(keyOf(path)) ?? { header, tool: name, count: 0 };
      mirrored.set(keyOf(path), known);
      known.count++;
      path.slice(0, MAX_DEPTH + 1).forEach((_, depth) => prefixes.add(keyOf(path.slice(0, depth + 1))));
    }
  }
  for (const { entry, name, annotations, findings } of tools) {
    const own = new Set(annotations.map(({ header }) => header.toLowerCase()));
    for (const path of unmarkedIn(entry.inputSchema, [], prefixes)) {
      const like = mirrored.get(keyOf(path));
      if (!like || like.tool === name || own.has(like.header.toLowerCase())) continue;
      const others =
        like.count > 1
          ? `${quote(like.tool)} and ${like.count - 1} more mirror`
          : `${quote(like.tool)} mirrors`;
      findings.push({
        rule: 'unmarked-namesake',
        keys: schemaKeys(path),
        message: `${path.join('.')} is not marked, but ${others} it as ${like.header}; here nothing checks that header`,
        hint: `mark it too, or have the gateway use ${like.header} only for the tools that declare it`,
      });
    }
  }
}
