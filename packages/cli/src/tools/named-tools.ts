import { type Annotation, parseHeaderAnnotations, type Tool } from 'mcp-headers';
import { isObject } from 'mcp-headers/internal';
import { InputError } from '../io/errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { readTools } from './read-tools.js';

export interface AnnotatedTool extends Tool {
  readonly annotations: readonly Annotation[];
  readonly isValid: boolean;
}

/** Undefined if the schema cannot be read. */
export function toAnnotatedTool(name: string, inputSchema: unknown): AnnotatedTool | undefined {
  const { annotations, problems } = parseHeaderAnnotations(inputSchema);
  if (!isObject(inputSchema) || problems[0]?.rule === 'schema-too-deep') return undefined;
  return { name, inputSchema, annotations, isValid: problems.length === 0 };
}

/** The tools of the `--tools` files, by name. */
export async function readNamedTools(inputs: readonly string[]): Promise<Map<string, AnnotatedTool>> {
  const tools = new Map<string, AnnotatedTool>();
  for (const { path } of await expandPaths(inputs)) {
    for (const listed of await readTools(path)) {
      const refusal = async (message: string) => new InputError(await listed.place([]), message);
      if (listed.name === undefined)
        throw await refusal('a bare schema has no name; give { "name", "inputSchema" }');
      const tool = toAnnotatedTool(listed.name, listed.inputSchema);
      if (!tool) throw await refusal('inputSchema is missing, cyclic or too deep');
      const earlier = tools.get(tool.name);
      if (earlier && JSON.stringify(earlier.annotations) !== JSON.stringify(tool.annotations)) {
        throw await refusal(`the tool "${tool.name}" is given twice, with different headers`);
      }
      tools.set(tool.name, tool);
    }
  }
  return tools;
}
