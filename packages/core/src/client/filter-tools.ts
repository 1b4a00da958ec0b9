import { isObject } from '../json/objects.js';
import { type AnnotationProblem, parseHeaderAnnotations } from '../schema/parse-header-annotations.js';
import type { Tool } from '../types.js';

export interface RejectedTool<T = Tool> {
  readonly tool: T;
  readonly problems: AnnotationProblem[];
}

/**
 * Drops the tools with invalid annotations, as a client must do with a `tools/list` result.
 *
 * @example
 * const { tools, rejected } = filterTools(result.tools);
 */
export function filterTools<T extends Tool>(tools: Iterable<T>): { tools: T[]; rejected: RejectedTool<T>[] } {
  const kept: T[] = [];
  const rejected: RejectedTool<T>[] = [];
  for (const tool of tools) {
    const { problems } = parseHeaderAnnotations(isObject(tool) ? tool.inputSchema : undefined);
    if (problems.length === 0) kept.push(tool);
    else rejected.push({ tool, problems });
  }
  return { tools: kept, rejected };
}
