import { asString, dig, isObject, type JsonObject } from '../json/objects.js';
import { buildKeyTree, foldCase, type KeyTree } from './key-tree.js';
import type { Plan } from './mirrors.js';
import { KEYWORD, schemaKeys } from './walk-schema.js';

/**
 * A schema that gives the same plan and holds little else: the annotations, what shows an argument to be
 * sensitive, and the properties that would be taken for another spelling of a marked one if they were not declared.
 */
export function outlineOf({ mirrors, schema }: Plan): JsonObject {
  const outline: JsonObject = {};
  const propertyOf = (parent: JsonObject, key: string) =>
    (((parent.properties ??= Object.create(null) as JsonObject) as JsonObject)[key] ??= {}) as JsonObject;
  const paths = mirrors.filter(({ param }) => param !== undefined).map(({ path }) => path.slice(2));
  for (const path of paths) {
    const { [KEYWORD]: name, type, format, writeOnly } = dig(schema, ...schemaKeys(path)) as JsonObject;
    const kept = {
      [KEYWORD]: name,
      type: asString(type),
      format: asString(format),
      writeOnly: writeOnly === true || undefined,
    };
    Object.assign(path.reduce(propertyOf, outline), kept);
  }

  const addLookalikes = (node: KeyTree, source: unknown, copy: JsonObject) => {
    const properties = dig(source, 'properties');
    for (const key of isObject(properties) ? Object.keys(properties) : []) {
      if (key === '__proto__' || node.byFoldedKey.has(foldCase(key))) propertyOf(copy, key);
    }
    for (const [key, child] of node.children)
      if (child.children.size > 0) addLookalikes(child, dig(properties, key), propertyOf(copy, key));
  };
  if (paths.length > 0) addLookalikes(buildKeyTree(paths), schema, outline);
  return outline;
}
