import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { foldCase, initialBit, type KeyTree, pathTo } from '../schema/key-tree.js';
import { type Plan, VERSION_KEY } from '../schema/mirrors.js';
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
    if (!(isProto || node.initialBits & initialBit(key)) || node.children.has(key)) continue;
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

/** Nearly every call has only these keys around its arguments, and naming them is far faster than a search. */
function hasUsualEnvelope(message: JsonObject): boolean {
  const { params } = message;
  if (!isObject(params) || !isObject(params._meta)) return false;
  for (const key in message)
    if (key !== 'jsonrpc' && key !== 'id' && key !== 'method' && key !== 'params') return false;
  for (const key in params) if (key !== 'name' && key !== 'arguments' && key !== '_meta') return false;
  for (const key in params._meta)
    if (key !== VERSION_KEY && (key.length === VERSION_KEY.length || key === '__proto__')) return false;
  return true;
}

function findLookalikes(message: JsonObject, plan: Plan): Ambiguities | undefined {
  const root = keyTreeOf(plan);
  if (!hasUsualEnvelope(message)) return addLookalikes(message, root, plan.schema, undefined);
  // A plan's paths lead through `params`, and there through `_meta` and then `arguments`.
  const ofArguments = root.branches[0]?.branches[1];
  return (
    ofArguments &&
    addLookalikes((message.params as JsonObject).arguments, ofArguments, plan.schema, undefined)
  );
}

/** Undefined if the message has one reading. Repeated keys show only in a scan of its text. */
export function findAmbiguities(
  message: JsonObject,
  plan: Plan,
  scan: TextScan | undefined,
): Ambiguities | undefined {
  let found = findLookalikes(message, plan);
  for (const node of scan?.repeated ?? [])
    (found ??= new Map()).set(node, `repeats ${quote(pathTo(node).join('.'))}`);
  return found;
}
