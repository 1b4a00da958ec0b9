import { asString, isObject, type JsonObject } from 'mcp-headers/internal';
import type { Place } from '../io/errors.js';

/** A tool as a file or a listing has it, which may be invalid. */
export interface ToolEntry {
  /** Undefined for a bare schema. */
  readonly name: string | undefined;
  readonly inputSchema: unknown;
  /** The whole definition. Undefined for a bare schema. */
  readonly definition?: JsonObject;
  /** The keys from the document's root to the schema. */
  readonly keys: readonly string[];
  readonly file: string;
  /** Where a key inside the schema is, or one inside the whole definition. */
  place(keys: readonly string[], isOnTool?: boolean): Promise<Place>;
}

type Unplaced = Omit<ToolEntry, 'file' | 'place'>;

const MAX_WRAPPING = 8;
const SCHEMA_KEYS = [
  'properties',
  'x-mcp-header',
  '$defs',
  'definitions',
  '$ref',
  'allOf',
  'anyOf',
  'oneOf',
  'items',
];

function isBareSchema(value: JsonObject): boolean {
  return value.type === 'object' || SCHEMA_KEYS.some((key) => key in value);
}

/** Finds tools however they are wrapped: in an array, a `tools/list` result or a JSON-RPC response. */
export function findTools(root: unknown): Unplaced[] {
  const tools: Unplaced[] = [];
  const seen = new Set<object>();

  function search(value: unknown, keys: string[], mayBeBare: boolean): void {
    if (typeof value !== 'object' || value === null || keys.length > MAX_WRAPPING || seen.has(value)) return;
    seen.add(value);
    if (isObject(value)) {
      const isListed = keys.at(-2) === 'tools' || (mayBeBare && keys.length > 0);
      if ('inputSchema' in value || (isListed && 'name' in value && !isBareSchema(value))) {
        tools.push({
          name: asString(value.name),
          inputSchema: value.inputSchema,
          definition: value,
          keys: [...keys, 'inputSchema'],
        });
        return;
      }
      if (mayBeBare && isBareSchema(value)) {
        tools.push({ name: undefined, inputSchema: value, keys });
        return;
      }
    }
    for (const [key, child] of Object.entries(value))
      search(child, [...keys, key], mayBeBare && Array.isArray(value));
  }

  search(root, [], true);
  // Entries without a schema count only beside one that has it: other lists have names too.
  return tools.some(({ inputSchema }) => inputSchema !== undefined) ? tools : [];
}
