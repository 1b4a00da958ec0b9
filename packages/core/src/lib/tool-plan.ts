import type { Tool } from '../types.js';
import { toJsonSchema } from './json-schema.js';
import { BY_NAME, mirror, PARAM_PREFIX, type Plan, plan } from './mirrors.js';
import { appendArgumentPath, isToken, KEYWORD, startWalk, visit } from './walk-schema.js';

/**
 * What a call of this tool mirrors: every reachable annotation with a valid name, so that one bad
 * annotation never switches the others off. Undefined if the tool has another name or no readable schema.
 */
export function toolPlan(name: string, tool: Tool | null | undefined): Plan | undefined {
  const schema = tool?.name === name && toJsonSchema(tool.inputSchema);
  const walk = startWalk();
  if (!schema || !visit(walk, schema, 0, true)) return undefined;
  const mirrors = BY_NAME.mirrors.slice();
  for (const site of walk.sites) {
    const param = site.schema[KEYWORD];
    if (site.reachable && isToken(param)) {
      mirrors.push(
        mirror(PARAM_PREFIX + param, appendArgumentPath(['params', 'arguments'], site), true, param),
      );
    }
  }
  return plan(mirrors);
}
