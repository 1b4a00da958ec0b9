import { type Annotation, parseHeaderAnnotations, type Tool } from 'mcp-headers';
import { InputError } from '../errors.js';
import { expandPaths } from '../io/expand-paths.js';
import { isObject } from '../json.js';
import { readTools } from './read-tools.js';

export interface KnownTool extends Tool {
  readonly annotations: readonly Annotation[];
  readonly isValid: boolean;
}

/** Undefined if the schema cannot be read. */
export function toKnownTool(name: string, inputSchema: unknown): KnownTool | undefined {
  const { annotations, problems } = parseHeaderAnnotations(inputSchema);
  if (!isObject(inputSchema) || problems[0]?.rule === 'schema-too-deep') return undefined;
  return { name, inputSchema, annotations, isValid: problems.length === 0 };
}

/** The tools of the `--tools` files, by name. */
export async function readNamedTools(inputs: readonly string[]): Promise<Map<string, KnownTool>> {
  const tools = new Map<string, KnownTool>();
  for (const { path } of await expandPaths(inputs)) {
    for (const listed of await readTools(path)) {
      const refusal = async (message: string) => new InputError(await listed.place([]), message);
      if (listed.name === undefined)
        throw await refusal('a bare schema has no name; give { "name", "inputSchema" }');
      const tool = toKnownTool(listed.name, listed.inputSchema);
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
