import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { foldCase, isSuspect, type KeyTree } from '../schema/key-tree.js';
import type { Plan } from '../schema/mirrors.js';
import { keyTreeOf } from '../schema/plans.js';
import { schemaKeys } from '../schema/walk-schema.js';
import type { TextScan } from './scan-text.js';

/** For each key on the way to a mirrored value that another parser may read otherwise, what the body does. */
export type Ambiguities = Map<KeyTree, string>;

function isDeclared(schema: JsonObject | undefined, [, field, ...path]: readonly string[]): boolean {
  return field === 'arguments' && valueAt(schema, schemaKeys(path)) !== undefined;
}

/** Go and C# read `Name` as `name`, and a copy made with `Object.assign` inherits from `__proto__`. */
function addLookalikes(
  found: Ambiguities,
  object: unknown,
  node: KeyTree,
  schema: JsonObject | undefined,
): void {
  if (node.children.size === 0 || !isObject(object)) return;
  for (const key in object) {
    if (!isSuspect(key, node.filter)) continue;
    const child = node.children.get(key);
    if (child) {
      addLookalikes(found, object[key], child, schema);
      continue;
    }
    const isProto = key === '__proto__';
    const imitated = isProto ? [node] : node.byFoldedKey.get(foldCase(key));
    if (!imitated) continue;
    const path = [...node.path, key];
    if (isDeclared(schema, path)) continue;
    const reading = isProto ? 'a copy may inherit from' : 'some parsers read in any letter case';
    for (const each of imitated) found.set(each, `has the key ${quote(path.join('.'))}, which ${reading}`);
  }
}

/** Empty if the message has one reading. Repeated keys show only in a scan of its text. */
export function findAmbiguities(message: unknown, plan: Plan, scan: TextScan | undefined): Ambiguities {
  const found: Ambiguities = new Map();
  addLookalikes(found, message, keyTreeOf(plan), plan.schema);
  for (const node of scan?.repeated ?? []) found.set(node, `repeats ${quote(node.path.join('.'))}`);
  return found;
}

/** Of the keys that lead to a node, the ambiguous one that is nearest to the root. */
export function firstAmbiguous(node: KeyTree | undefined, ambiguities: Ambiguities): KeyTree | undefined {
  return node && (firstAmbiguous(node.parent, ambiguities) ?? (ambiguities.has(node) ? node : undefined));
}
