import type { AnnotationRule } from 'mcp-headers';
import { dig, isObject, type JsonObject, KEYWORD } from 'mcp-headers/internal';

const NOT_NULLABLE =
  'use `.optional()`, not `.nullable()` or `.nullish()` (valibot: `v.optional`; TypeBox: `Type.Optional`; pydantic: `str`, not `Optional[str]`; C#: drop the `?`, as in `string`, not `string?`)';
const ONLY_PRIMITIVES = 'mark a string, integer or boolean property instead';

const COMPOSITIONS = ['anyOf', 'oneOf', 'allOf'];

function hasNullBranch(branches: unknown): boolean {
  return Array.isArray(branches) && branches.some((branch) => dig(branch, 'type') === 'null');
}

function typeOfValue(value: unknown): string {
  if (typeof value === 'boolean') return 'boolean';
  return typeof value === 'number' ? 'integer' : 'string';
}

function forType(schema: JsonObject): string {
  const { type } = schema;
  const branches = COMPOSITIONS.map((keyword) => schema[keyword]).find(Array.isArray);
  if (Array.isArray(type))
    return type.includes('null') ? NOT_NULLABLE : 'give `type` as one string, not a list';
  if (type === 'number')
    return 'use an integer (`z.int()`, `Type.Integer()`, `int`), or send a fraction as a string';
  if (type !== undefined) return ONLY_PRIMITIVES;
  if (hasNullBranch(branches)) return NOT_NULLABLE;
  if ('$ref' in schema || dig(branches, '0', '$ref'))
    return 'inline this `$ref` (pydantic: use `Literal`, not `Enum`)';
  const sample = schema.const ?? dig(schema, 'enum', '0') ?? dig(branches, '0', 'const');
  const addType = `add \`type\`: "${typeOfValue(sample)}" beside ${KEYWORD}`;
  if (!branches) return sample === undefined ? 'add `type`: "string", "integer" or "boolean"' : addType;
  return sample === undefined
    ? 'give the property one `type`, not a union'
    : `use an enum (\`z.enum\`), not a union of literals, or ${addType}`;
}

function forPlace(root: unknown, keys: readonly string[]): string {
  if (keys.length === 0) return 'move it into the schema of one of the `properties`';
  const detour = keys.findIndex((key, index) => index % 2 === 0 && key !== 'properties');
  const keyword = keys[detour] ?? '';
  if (COMPOSITIONS.includes(keyword)) {
    if (hasNullBranch(dig(root, ...keys.slice(0, detour + 1)))) return NOT_NULLABLE;
    return `declare the property outside \`${keyword}\`, with one \`type\`, and mark it there`;
  }
  if (/items$|^contains$/i.test(keyword))
    return `a header cannot mirror the items of an array; ${ONLY_PRIMITIVES}`;
  if (/.Properties$|^(?:propertyNames|dependen|contentSchema|not$|if$|then$|else$)/.test(keyword)) {
    return `declare the property by name under \`properties\`, outside \`${keyword}\`, and mark it there`;
  }
  return 'inline this `$ref` (zod: drop `.meta({ id })` and `reused: "ref"`; pydantic: move the field out of the nested model)';
}

/** How to mend a problem, in the terms of the libraries that write schemas. `keys` lead to the annotated schema. */
export function hintFor(rule: AnnotationRule, root: unknown, keys: readonly string[]): string {
  const schema = dig(root, ...keys);
  switch (rule) {
    case 'annotation-invalid-type':
      return forType(isObject(schema) ? schema : {});
    case 'annotation-unreachable':
      return forPlace(root, keys);
    case 'annotation-duplicate':
      return 'give each property a name of its own; a schema that two properties share carries its annotation to both';
    case 'schema-too-deep':
      return 'flatten the schema, and write recursion with `$ref`';
    default:
      return 'give the part of the header name after Mcp-Param-, in letters, digits and "-", such as "Region"';
  }
}
