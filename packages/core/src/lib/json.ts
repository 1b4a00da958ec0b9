export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Follows own properties of objects only, so that arrays and prototypes never supply a value. */
export function valueAt(root: unknown, path: readonly string[], from = 0): unknown {
  let value = root;
  for (let step = from; step < path.length; step++) {
    const key = path[step] as string;
    if (!isObject(value) || !Object.hasOwn(value, key)) return undefined;
    value = value[key];
  }
  return value;
}
