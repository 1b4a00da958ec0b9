import { dig, type JsonObject } from '../json/objects.js';
import { fromPointer } from '../json/pointer.js';
import { startWalk, visit, type Walk } from './walk-schema.js';

function localTarget(root: JsonObject, ref: unknown): string[] | undefined {
  if (typeof ref !== 'string') return undefined;
  const hash = ref.indexOf('#/');
  if (hash < 0 || (hash > 0 && ref.slice(0, hash) !== root.$id)) return undefined;
  try {
    return fromPointer(decodeURIComponent(ref.slice(hash + 1)));
  } catch {
    return fromPointer(ref.slice(hash + 1));
  }
}

export function hasRef({ $ref, $dynamicRef }: JsonObject): boolean {
  return $ref !== undefined || $dynamicRef !== undefined;
}

/**
 * Adds to a finished walk the annotations in places that only a local `$ref` makes schemas, such as
 * `#/components/Region`. False if a limit was passed.
 */
export function followRefs(root: JsonObject, walk: Walk): boolean {
  const seen = new Set<object>();
  const refs: unknown[] = [];
  const rest = startWalk((schema) => {
    if (seen.has(schema)) return false;
    seen.add(schema);
    if (hasRef(schema)) refs.push(schema.$ref, schema.$dynamicRef);
    return true;
  });
  visit(rest, root, 0, false);
  const known = rest.places.length;
  // Visiting a target may add references, which this loop then reaches too.
  for (const ref of refs) {
    const keys = localTarget(root, ref);
    if (!keys) continue;
    walk.keys = rest.keys = keys;
    if (
      !visit(
        rest,
        keys.reduce<unknown>((parent, key) => dig(parent, key), root),
        keys.length >> 1,
        false,
      )
    )
      return false;
  }
  for (const place of rest.places.slice(known)) walk.places.push(place);
  return true;
}
