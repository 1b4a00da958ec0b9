import { isObject, type JsonObject } from '../json/objects.js';
import { MAX_SCHEMA_DEPTH, MAX_SCHEMA_STEPS } from '../limits.js';

export const KEYWORD = 'x-mcp-header';

// RFC 9110, section 5.6.2:
//   token = 1*( "!" / "#" / "$" / "%" / "&" / "'" / "*" / "+" / "-" / "." / "^" / "_" / "`" / "|" / "~" / DIGIT / ALPHA )
const TOKEN = /^[\w!#$%&'*+.^`|~-]+$/;

export function isToken(name: unknown): name is string {
  return typeof name === 'string' && TOKEN.test(name);
}

/** The keywords whose own keys are names, not keywords. */
export const NAMED_SCHEMAS = new Set(
  'properties patternProperties dependentSchemas dependencies $defs definitions'.split(' '),
);
const SUBSCHEMAS = new Set(
  'items prefixItems additionalItems unevaluatedItems contains additionalProperties unevaluatedProperties propertyNames contentSchema allOf anyOf oneOf not if then else'.split(
    ' ',
  ),
);

/** A schema that has the annotation keyword. */
export interface AnnotationPlace {
  readonly schema: JsonObject;
  /** The keyword's value, which may be anything; undefined if the place is not reachable. */
  readonly param: unknown;
  /** The keys from the root to the schema. */
  readonly keys: readonly string[];
}

export interface Walk {
  readonly places: AnnotationPlace[];
  /** The keys from the root to the schema being visited; after a failed walk, to where it stopped. */
  keys: string[];
  steps: number;
  /** Sees each schema, and says whether to go into it. */
  readonly enter: ((schema: JsonObject) => boolean) | undefined;
}

export function startWalk(enter?: Walk['enter']): Walk {
  return { places: [], keys: [], steps: 0, enter };
}

function visitMembers(walk: Walk, members: object, depth: number, reachable: boolean): boolean {
  for (const key in members) {
    walk.keys.push(key);
    if (!visit(walk, (members as JsonObject)[key], depth, reachable)) return false;
    walk.keys.pop();
  }
  return true;
}

/** Collects the annotations at and below a schema. False if a limit was passed. */
export function visit(walk: Walk, schema: unknown, depth: number, reachable: boolean): boolean {
  if (++walk.steps > MAX_SCHEMA_STEPS) return false;
  if (!isObject(schema) || walk.enter?.(schema) === false) return true;
  if (depth > MAX_SCHEMA_DEPTH) return false;
  for (const keyword in schema) {
    const value = schema[keyword];
    if (keyword === KEYWORD) {
      if (value === undefined) continue;
      walk.steps += depth;
      walk.places.push({
        schema,
        param: reachable && depth > 0 ? value : undefined,
        keys: walk.keys.slice(),
      });
    } else if (typeof value === 'object' && value !== null) {
      const isProperties = keyword === 'properties';
      const isNamed = NAMED_SCHEMAS.has(keyword);
      if (!isNamed && !SUBSCHEMAS.has(keyword)) continue;
      walk.keys.push(keyword);
      const finished =
        isNamed || Array.isArray(value)
          ? visitMembers(walk, value, depth + 1, reachable && isProperties && !Array.isArray(value))
          : visit(walk, value, depth + 1, false);
      if (!finished) return false;
      walk.keys.pop();
    }
  }
  return true;
}

/** The property names of a reachable place, whose keys alternate between `properties` and a name. */
export function argumentPath({ keys }: AnnotationPlace): string[] {
  return keys.filter((_, at) => at % 2 === 1);
}

/** The keys that lead from a schema to that of the argument at `path`. */
export function schemaKeys(path: readonly string[]): string[] {
  return path.flatMap((name) => ['properties', name]);
}
