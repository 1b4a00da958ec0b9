import type { JsonObject } from '../json/objects.js';
import { toPointer } from '../json/pointer.js';
import { quote } from '../json/quote.js';
import type { ArgumentPath } from './argument-paths.js';
import { InvalidToolError, NO_SCHEMA, type ToolRule } from './invalid-tool-error.js';
import { standardProps, toJsonSchema } from './json-schema.js';
import { type AnnotationProblem, parseHeaderAnnotations } from './parse-header-annotations.js';
import { resolveProperty } from './resolve-property.js';
import { KEYWORD, schemaKeys } from './walk-schema.js';

/** JSON Schema with the annotations in it. A library's validation and types come along, hidden from JSON. */
export type AnnotatedSchema<Schema> = { type: 'object'; [keyword: string]: unknown } & (Schema extends {
  readonly '~standard': infer Props;
}
  ? { readonly '~standard': Props }
  : unknown);

export interface ToolDefinition<Schema, Given extends PropertyKey = never> {
  readonly name: string;
  readonly inputSchema?: Schema;
  /** Argument path → the name after `Mcp-Param-`. */
  readonly headers?: { readonly [Path in ArgumentPath<NoInfer<Schema>>]?: string } & {
    readonly [Path in Given]: Path extends ArgumentPath<NoInfer<Schema>> ? string : NotAPrimitiveArgument;
  };
}

/** Its name is the compiler's message for a wrong path. */
interface NotAPrimitiveArgument {
  readonly expected: 'the path of a string, integer or boolean argument';
}

type Problems = AnnotationProblem<ToolRule>[];

function annotate(schema: JsonObject, headers: object): Problems {
  const problems: Problems = [];
  for (const [path, name] of Object.entries(headers) as [string, unknown][]) {
    const property = resolveProperty(schema, path);
    if ('rule' in property) {
      problems.push({ ...property, pointer: '' });
      continue;
    }
    const existing = property.schema[KEYWORD];
    if (existing === undefined || existing === name) {
      // Null is reported as a name that is not a string; undefined would pass as no annotation.
      property.schema[KEYWORD] = name ?? null;
    } else {
      const pointer = toPointer([...schemaKeys(property.names), KEYWORD]);
      const message = `${quote(path)} cannot be ${quote(name)}: it is already mirrored as ${quote(existing)}`;
      problems.push({ rule: 'annotation-duplicate', pointer, message });
    }
  }
  return problems;
}

/** A copy that shares no part with the source, nor between two properties that had one schema object. */
function copyOf(schema: JsonObject): JsonObject {
  return JSON.parse(JSON.stringify(schema)) as JsonObject;
}

function keepStandardInterface(source: unknown, schema: JsonObject): void {
  const props = standardProps(source);
  if (!props) return;
  const jsonSchema = { ...props.jsonSchema, input: () => copyOf(schema) };
  Object.defineProperty(schema, '~standard', {
    value: Object.create(props, { jsonSchema: { value: jsonSchema } }),
  });
}

/**
 * Marks a tool's arguments for mirroring, and refuses at once what clients would drop later.
 *
 * @throws InvalidToolError
 * @example
 * const tool = defineTool({
 *   name: 'execute_sql',
 *   inputSchema: z.object({ region: z.string(), query: z.string() }),
 *   headers: { region: 'Region' },
 * });
 * server.registerTool(tool.name, tool, ({ region, query }) => run(region, query));
 */
export function defineTool<
  const Schema extends object,
  Rest extends object,
  Given extends PropertyKey = never,
>(
  definition: ToolDefinition<Schema, Given> & Rest,
): Omit<Rest, 'inputSchema' | 'headers'> & { name: string; inputSchema: AnnotatedSchema<Schema> } {
  const { headers = {}, inputSchema: source = {}, ...rest } = definition;
  const invalid = (problems: Problems) =>
    new InvalidToolError(problems.map((problem) => ({ tool: rest.name, ...problem })));
  const misshapen = (message: string) => ({ rule: 'tool-invalid' as const, pointer: '', message });

  const json = toJsonSchema(source);
  if (!json) throw invalid([misshapen(NO_SCHEMA)]);
  const tooDeep = parseHeaderAnnotations(json).problems.filter(({ rule }) => rule === 'schema-too-deep');
  if (tooDeep.length > 0) throw invalid(tooDeep);

  const inputSchema = { type: 'object', ...copyOf(json) };
  const problems = annotate(inputSchema, headers).concat(parseHeaderAnnotations(inputSchema).problems);
  if (typeof rest.name !== 'string' || rest.name === '')
    problems.push(misshapen('name must be a non-empty string'));
  if (inputSchema.type !== 'object') problems.push(misshapen('inputSchema must have the type "object"'));
  if (problems.length > 0) throw invalid(problems);
  keepStandardInterface(source, inputSchema);
  return { ...rest, inputSchema } as ReturnType<typeof defineTool<Schema, Rest>>;
}
