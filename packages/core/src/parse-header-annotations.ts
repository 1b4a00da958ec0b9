import { followRefs } from './lib/follow-refs.js';
import { toJsonSchema } from './lib/json-schema.js';
import { MAX_SCHEMA_DEPTH, MAX_SCHEMA_STEPS } from './lib/limits.js';
import { PARAM_PREFIX } from './lib/mirrors.js';
import { toPointer } from './lib/pointer.js';
import { quote } from './lib/quote.js';
import { appendArgumentPath, isToken, KEYWORD, type Site, startWalk, visit } from './lib/walk-schema.js';

export interface Annotation {
  /** The value of `x-mcp-header`, such as `Region`. */
  readonly name: string;
  /** The full header name, such as `Mcp-Param-Region`. */
  readonly header: string;
  /** The property names that lead from `params.arguments` to the value. */
  readonly path: string[];
  readonly type: 'string' | 'integer' | 'boolean';
}

export type AnnotationRule =
  | 'annotation-not-string'
  | 'annotation-empty'
  | 'annotation-invalid-name'
  | 'annotation-duplicate'
  | 'annotation-invalid-type'
  | 'annotation-unreachable'
  | 'schema-too-deep';

export interface AnnotationProblem<Rule = AnnotationRule> {
  readonly rule: Rule;
  /** A JSON Pointer to the `x-mcp-header` key, or to where reading stopped. */
  readonly pointer: string;
  readonly message: string;
}

export interface ParsedAnnotations {
  /** The annotations that break no rule. */
  readonly annotations: Annotation[];
  /** Any problem makes the whole tool invalid. */
  readonly problems: AnnotationProblem[];
}

type Fault = readonly [AnnotationRule, string];

function nameFault(name: unknown, taken: Map<string, string>): Fault | undefined {
  if (typeof name !== 'string') return ['annotation-not-string', 'is not a string'];
  if (name === '') return ['annotation-empty', 'is empty'];
  if (!isToken(name)) {
    return ['annotation-invalid-name', "may hold only ASCII letters, digits and !#$%&'*+-.^_`|~"];
  }
  const lowerCase = name.toLowerCase();
  const first = taken.get(lowerCase);
  if (first !== undefined) return ['annotation-duplicate', `names the same header as ${quote(first)}`];
  taken.set(lowerCase, name);
  return undefined;
}

function placeFault({ schema: { type }, keys, reachable }: Site): Fault | undefined {
  if (!reachable) {
    const keyword = keys.find((key, index) => index % 2 === 0 && key !== 'properties');
    const place = keys.length === 0 ? 'on the root' : `behind ${quote(keyword ?? 'properties')}`;
    return ['annotation-unreachable', `is ${place}, but only a chain of "properties" may lead to it`];
  }
  if (type === 'string' || type === 'integer' || type === 'boolean') return undefined;
  const found = type === undefined ? 'is missing' : `is ${quote(type)}`;
  return ['annotation-invalid-type', `needs the type "string", "integer" or "boolean", but "type" ${found}`];
}

/**
 * Finds the `x-mcp-header` annotations of an input schema, and everything that is wrong with them.
 *
 * @example
 * parseHeaderAnnotations({ properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } });
 * // { annotations: [{ name: 'Region', header: 'Mcp-Param-Region', path: ['region'], type: 'string' }], problems: [] }
 */
export function parseHeaderAnnotations(schema: unknown): ParsedAnnotations {
  const annotations: Annotation[] = [];
  const problems: AnnotationProblem[] = [];
  const root = toJsonSchema(schema) ?? {};
  const walk = startWalk();
  if (!visit(walk, root, 0, true) || !followRefs(root, walk)) {
    const message = `the schema is cyclic, deeper than ${MAX_SCHEMA_DEPTH} levels or larger than ${MAX_SCHEMA_STEPS} parts`;
    return { annotations, problems: [{ rule: 'schema-too-deep', pointer: toPointer(walk.keys), message }] };
  }
  const taken = new Map<string, string>();
  for (const site of walk.sites) {
    const name = site.schema[KEYWORD] as string;
    const ofName = nameFault(name, taken);
    const ofPlace = placeFault(site);
    if (!ofName && !ofPlace) {
      const type = site.schema.type as Annotation['type'];
      annotations.push({ name, header: PARAM_PREFIX + name, path: appendArgumentPath([], site), type });
      continue;
    }
    const pointer = toPointer([...site.keys, KEYWORD]);
    for (const fault of [ofName, ofPlace]) {
      if (fault) problems.push({ rule: fault[0], pointer, message: `${KEYWORD} ${quote(name)} ${fault[1]}` });
    }
  }
  return { annotations, problems };
}
