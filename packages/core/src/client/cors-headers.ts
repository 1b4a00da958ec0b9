import { BY_NAME } from '../schema/mirrors.js';
import { planTools } from '../schema/plans.js';
import type { Tool } from '../types.js';

/**
 * The mirrored header names to list in `Access-Control-Allow-Headers`, which has no prefix wildcard.
 * Add your own, such as `Content-Type` and `Authorization`.
 *
 * @throws InvalidToolError
 * @example
 * corsHeaders(tools); // ['MCP-Protocol-Version', 'Mcp-Method', 'Mcp-Name', 'Mcp-Param-Region']
 */
export function corsHeaders(tools: Iterable<Tool>): string[] {
  const names = new Map<string, string>();
  for (const plan of [BY_NAME, ...planTools(tools).values()]) {
    for (const { header, lowerCase } of plan?.mirrors ?? []) {
      if (!names.has(lowerCase)) names.set(lowerCase, header);
    }
  }
  return [...names.values()];
}
