import { type Annotation, corsHeaders, parseHeaderAnnotations, type Tool } from 'mcp-headers';
import { isObject } from 'mcp-headers/internal';
import { InputError } from '../io/errors.js';
import { gatherAllTools, type SourceOptions } from './gather.js';

export interface AnnotatedTool extends Tool {
  readonly annotations: readonly Annotation[];
  readonly isValid: boolean;
}

/** Undefined if the schema cannot be read. */
export function toAnnotatedTool(name: string, inputSchema: unknown = {}): AnnotatedTool | undefined {
  const { annotations, problems } = parseHeaderAnnotations(inputSchema);
  if (!isObject(inputSchema) || problems[0]?.rule === 'schema-too-deep') return undefined;
  return { name, inputSchema, annotations, isValid: problems.length === 0 };
}

/** The tools of files, URLs and a stdio command, by name. */
export async function readNamedTools(
  inputs: readonly string[],
  options: SourceOptions,
): Promise<Map<string, AnnotatedTool>> {
  const tools = new Map<string, AnnotatedTool>();
  for (const listed of await gatherAllTools(inputs, options)) {
    const refusal = async (message: string) => new InputError(await listed.place([]), message);
    if (listed.name === undefined)
      throw await refusal('a bare schema has no name; give { "name", "inputSchema" }');
    const tool = toAnnotatedTool(listed.name, listed.inputSchema);
    if (!tool) throw await refusal('inputSchema is not an object, or is cyclic or too deep');
    const earlier = tools.get(tool.name);
    if (earlier && JSON.stringify(earlier.annotations) !== JSON.stringify(tool.annotations)) {
      throw await refusal(`the tool "${tool.name}" is given twice, with different headers`);
    }
    tools.set(tool.name, tool);
  }
  return tools;
}

/** The standard headers, and those of the tools' valid annotations. */
export function mirroredHeaders(tools: Iterable<AnnotatedTool>): string[] {
  return [
    ...new Set([
      ...corsHeaders([]),
      ...[...tools].flatMap(({ annotations }) => annotations.map(({ header }) => header)),
    ]),
  ];
}
