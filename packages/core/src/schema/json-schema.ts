import { isObject, type JsonObject } from '../json/objects.js';

/** What this library uses of the Standard Schema and Standard JSON Schema interfaces. */
export interface StandardProps {
  readonly validate?: unknown;
  readonly jsonSchema?: { readonly input?: (options: { target: 'draft-2020-12' }) => unknown };
}

/** JSON from a server can have the key too, but never a function under it. */
export function standardProps(schema: unknown): StandardProps | undefined {
  const props = (schema as { '~standard'?: StandardProps } | null | undefined)?.['~standard'];
  return typeof (props?.jsonSchema?.input ?? props?.validate) === 'function' ? props : undefined;
}

/** A library's schema has no `properties` to find: walking it as it is would switch validation off. */
export function toJsonSchema(schema: unknown): JsonObject | undefined {
  const props = standardProps(schema);
  // What `defineTool` and `z.toJSONSchema` return is JSON Schema already, with the interface hidden on it.
  const isJson =
    !props ||
    (Object.getPrototypeOf(schema) === Object.prototype &&
      !Object.keys(schema as object).includes('~standard'));
  const json = isJson ? schema : props.jsonSchema?.input?.({ target: 'draft-2020-12' });
  if (!isObject(json)) return undefined;
  // `{ region: z.string() }`, which the official SDK takes in place of a schema, cannot be converted.
  return typeof json.type !== 'string' && Object.values(json).some(standardProps) ? undefined : json;
}
