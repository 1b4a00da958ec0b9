import { InvalidToolError, NO_SCHEMA, type ToolProblem } from '../invalid-tool-error.js';
import { parseHeaderAnnotations } from '../parse-header-annotations.js';
import type { Tool } from '../types.js';
import { toJsonSchema } from './json-schema.js';
import type { Plan } from './mirrors.js';
import { toolPlan } from './tool-plan.js';

/** Reads each tool's schema once. Throws if any tool is invalid, listing the problems of all. */
export function planTools(tools: Iterable<Tool>): Map<string, Plan | undefined> {
  const plans = new Map<string, Plan | undefined>();
  const problems: ToolProblem[] = [];
  for (const tool of tools) {
    const { name } = tool;
    const invalid = (message: string) =>
      problems.push({ tool: name, rule: 'tool-invalid', pointer: '', message });
    const inputSchema = toJsonSchema(tool.inputSchema);
    if (typeof name !== 'string') invalid('name must be a string');
    if (plans.has(name)) invalid('another tool has the same name');
    if (!inputSchema) invalid(NO_SCHEMA);
    for (const problem of parseHeaderAnnotations(inputSchema).problems)
      problems.push({ tool: name, ...problem });
    plans.set(name, toolPlan(name, { name, inputSchema }));
  }
  if (problems.length > 0) throw new InvalidToolError(problems);
  return plans;
}
