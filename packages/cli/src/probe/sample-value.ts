import { dig, fromPointer, isObject, type JsonObject } from 'mcp-headers/internal';

const MAX_DEPTH = 16;
const MAX_LENGTH = 1000;
const MAX_VALUES = 10_000;

const FORMATS: Record<string, string> = {
  date: '2026-01-01',
  'date-time': '2026-01-01T00:00:00Z',
  time: '00:00:00Z',
  duration: 'PT1S',
  email: 'probe@example.invalid',
  hostname: 'example.invalid',
  uri: 'https://example.invalid/',
  ipv4: '192.0.2.1',
  ipv6: '2001:db8::1',
  uuid: '00000000-0000-4000-8000-000000000000',
};

function numberOr(value: unknown, otherwise: number): number {
  return typeof value === 'number' ? value : otherwise;
}

function sampleNumber(schema: JsonObject, isInteger: boolean): number {
  const low = Math.max(numberOr(schema.minimum, -Infinity), numberOr(schema.exclusiveMinimum, -Infinity));
  const high = Math.min(numberOr(schema.maximum, Infinity), numberOr(schema.exclusiveMaximum, Infinity));
  const step = numberOr(schema.multipleOf, 1);
  const fits = (value: number) =>
    value >= low && value <= high && value !== schema.exclusiveMinimum && value !== schema.exclusiveMaximum;
  const [above, below] = [Math.ceil(low / step) * step, Math.floor(high / step) * step];
  return (
    [step, above, above + step, below, below - step].filter(Number.isFinite).find(fits) ??
    (isInteger ? 1 : (low + high) / 2)
  );
}

function sampleString({ format, minLength, maxLength }: JsonObject): string {
  if (typeof format === 'string' && Object.hasOwn(FORMATS, format)) return FORMATS[format] as string;
  return 'probe'
    .padEnd(Math.min(numberOr(minLength, 0), MAX_LENGTH), 'x')
    .slice(0, numberOr(maxLength, MAX_LENGTH));
}

/** The simplest value that fits a schema. It does not solve `pattern`. */
export function sampleValue(start: unknown, root: unknown): unknown {
  let budget = MAX_VALUES;

  function sample(schema: unknown, depth: number): unknown {
    if (!isObject(schema) || depth > MAX_DEPTH || budget-- <= 0) return 'probe';
    const next = (inner: unknown) => sample(inner, depth + 1);
    const given = schema.const ?? dig(schema, 'enum', '0') ?? schema.default ?? dig(schema, 'examples', '0');
    if (given !== undefined) return given;
    if (typeof schema.$ref === 'string') return next(dig(root, ...fromPointer(schema.$ref)));
    const type =
      [schema.type].flat().find((each) => each !== 'null') ?? (schema.properties ? 'object' : undefined);
    const branch = dig(schema, 'anyOf', '0') ?? dig(schema, 'oneOf', '0') ?? dig(schema, 'allOf', '0');
    if (type === undefined && branch) return next(branch);
    if (type === 'boolean') return false;
    if (type === 'integer' || type === 'number') return sampleNumber(schema, type === 'integer');
    if (type === 'array') {
      const length = Math.min(numberOr(schema.minItems, 0), MAX_LENGTH);
      return Array.from({ length }, (_, index) =>
        next(dig(schema, 'prefixItems', String(index)) ?? schema.items),
      );
    }
    if (type !== 'object') return schema.type === 'null' ? null : sampleString(schema);
    const required = Array.isArray(schema.required)
      ? schema.required.filter((name) => typeof name === 'string')
      : [];
    return Object.fromEntries(required.map((name) => [name, next(dig(schema, 'properties', name))]));
  }

  return sample(start, 0);
}
