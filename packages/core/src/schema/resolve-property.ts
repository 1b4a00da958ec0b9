import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import { fromPointer, toPointer } from '../json/pointer.js';
import { quote } from '../json/quote.js';

export interface Unresolved {
  readonly rule: 'annotation-unknown-property' | 'annotation-unreachable';
  readonly message: string;
}

interface Match {
  readonly schema: JsonObject;
  readonly names: string[];
}

/** Keywords that hold a value's properties where no annotation may be. */
const DETOURS = ['$ref', 'anyOf', 'oneOf', 'allOf', 'items', 'prefixItems'];

/** Tries every way to split the path, because a property's own name may hold a dot. */
function findDotted(parent: Match, path: string, passed: Match[]): Match[] {
  passed.push(parent);
  return [...path.matchAll(/\.|$/g)].flatMap(({ index }) => {
    const name = path.slice(0, index);
    const schema = valueAt(parent.schema, ['properties', name]);
    if (!isObject(schema)) return [];
    const match = { schema, names: [...parent.names, name] };
    return name === path ? [match] : findDotted(match, path.slice(index + 1), passed);
  });
}

function findPointed(root: Match, pointer: string, passed: Match[]): Match[] {
  let match = root;
  for (const name of fromPointer(pointer)) {
    passed.push(match);
    const schema = valueAt(match.schema, ['properties', name]);
    if (!isObject(schema)) return [];
    match = { schema, names: [...match.names, name] };
  }
  return [match];
}

/** The schema of the property that a dotted path or a JSON Pointer into the arguments names. */
export function resolveProperty(schema: JsonObject, path: string): Match | Unresolved {
  const root = { schema, names: [] };
  const passed: Match[] = [];
  const pointed = path.startsWith('/') ? findPointed(root, path, passed) : [];
  const [match, other] = pointed.length > 0 ? pointed : findDotted(root, path, passed);
  if (match && !other) return match;
  if (match && other) {
    const choices = `${quote(toPointer(match.names))} or ${quote(toPointer(other.names))}`;
    return { rule: 'annotation-unknown-property', message: `${quote(path)} is ambiguous: write ${choices}` };
  }
  const detour = DETOURS.find((keyword) => passed.some((step) => keyword in step.schema));
  if (!detour)
    return { rule: 'annotation-unknown-property', message: `the schema has no property ${quote(path)}` };
  const message = `${quote(path)} leads through "${detour}", but only a chain of "properties" may lead to a header`;
  return { rule: 'annotation-unreachable', message };
}
