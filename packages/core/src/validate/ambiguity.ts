import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { foldCase, type KeyTree, pathTo } from '../schema/key-tree.js';
import type { Plan } from '../schema/mirrors.js';
import { keyTreeOf } from '../schema/plans.js';
import { schemaKeys } from '../schema/walk-schema.js';
import type { TextScan } from './scan-text.js';

/** For each key on the way to a mirrored value that another parser may read otherwise, what the body does. */
export type Ambiguities = Map<KeyTree, string>;

function isDeclared(schema: JsonObject | undefined, parent: KeyTree, key: string): boolean {
  const [, field, ...path] = pathTo(parent);
  return field === 'arguments' && valueAt(schema, schemaKeys([...path, key])) !== undefined;
}

/** Go and C# read `Name` as `name`, and a copy made with `Object.assign` inherits from `__proto__`. */
function addLookalikes(
  object: unknown,
  node: KeyTree,
  schema: JsonObject | undefined,
  found: Ambiguities | undefined,
): Ambiguities | undefined {
  if (!isObject(object)) return found;
  for (const key in object) {
    const isProto = key === '__proto__';
    if (!(isProto || node.hasKeyOfLength[key.length]) || node.children.has(key)) continue;
    const imitated = isProto ? [node] : node.byFoldedKey.get(foldCase(key));
    if (!imitated || isDeclared(schema, node, key)) continue;
    const reading = isProto ? 'a copy may inherit from' : 'some parsers read in any letter case';
    for (const each of imitated)
      (found ??= new Map()).set(
        each,
        `has the key ${quote([...pathTo(node), key].join('.'))}, which ${reading}`,
      );
  }
  for (const branch of node.branches) {
    if (Object.hasOwn(object, branch.key)) found = addLookalikes(object[branch.key], branch, schema, found);
  }
  return found;
}

/** Undefined if the message has one reading. Repeated keys show only in a scan of its text. */
export function findAmbiguities(
  message: unknown,
  plan: Plan,
  scan: TextScan | undefined,
): Ambiguities | undefined {
  let found = addLookalikes(message, keyTreeOf(plan), plan.schema, undefined);
  if (!scan || scan.repeated.length === 0) return found;
  found ??= new Map();
  for (const node of new Set(scan.repeated)) found.set(node, `repeats ${quote(pathTo(node).join('.'))}`);
  return found;
}
