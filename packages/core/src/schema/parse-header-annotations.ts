import { toPointer } from '../json/pointer.js';
import { quote } from '../json/quote.js';
import { MAX_SCHEMA_DEPTH, MAX_SCHEMA_STEPS } from '../limits.js';
import { followRefs, hasRef } from './follow-refs.js';
import { toJsonSchema } from './json-schema.js';
import { PARAM_PREFIX } from './mirrors.js';
import { type AnnotationPlace, argumentPath, isToken, KEYWORD, startWalk, visit } from './walk-schema.js';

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

type BrokenRule = readonly [AnnotationRule, string];

function checkName(name: unknown, taken: Map<string, string>): BrokenRule | undefined {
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

function checkPlace({ schema: { type }, keys, param }: AnnotationPlace): BrokenRule | undefined {
  if (param === undefined) {
    const keyword = keys.find((key, index) => index % 2 === 0 && key !== 'properties');
    const where = keys.length === 0 ? 'on the root' : `behind ${quote(keyword ?? 'properties')}`;
    return ['annotation-unreachable', `is ${where}, but only a chain of "properties" may lead to it`];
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
  let hasRefs = false;
  const walk = startWalk((each) => {
    hasRefs ||= hasRef(each);
    return true;
  });
  if (!visit(walk, root, 0, true) || (hasRefs && !followRefs(root, walk))) {
    const message = `the schema is cyclic, deeper than ${MAX_SCHEMA_DEPTH} levels or larger than ${MAX_SCHEMA_STEPS} parts`;
    return { annotations, problems: [{ rule: 'schema-too-deep', pointer: toPointer(walk.keys), message }] };
  }
  const taken = new Map<string, string>();
  for (const place of walk.places) {
    const name = place.schema[KEYWORD] as string;
    const ofName = checkName(name, taken);
    const ofPlace = checkPlace(place);
    if (!ofName && !ofPlace) {
      const type = place.schema.type as Annotation['type'];
      annotations.push({ name, header: PARAM_PREFIX + name, path: argumentPath(place), type });
      continue;
    }
    const pointer = toPointer([...place.keys, KEYWORD]);
    for (const broken of [ofName, ofPlace]) {
      if (broken)
        problems.push({ rule: broken[0], pointer, message: `${KEYWORD} ${quote(name)} ${broken[1]}` });
    }
  }
  return { annotations, problems };
}
