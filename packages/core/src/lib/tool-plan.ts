import type { Tool } from '../types.js';
import { toJsonSchema } from './json-schema.js';
import { BY_NAME, mirror, PARAM_PREFIX, type Plan, plan } from './mirrors.js';
import { appendArgumentPath, isToken, KEYWORD, startWalk, visit } from './walk-schema.js';

/** Reused only as far as a fresh walk bears them out, so that a schema changed in place is never stale. */
const earlierPlans = /* @__PURE__ */ new WeakMap<object, Plan>();

function haveSameItems(a: readonly unknown[], b: readonly unknown[]): boolean {
  return a.length === b.length && a.every((item, index) => item === b[index]);
}

/**
 * What a call of this tool mirrors: every reachable annotation with a valid name, so that one bad
 * annotation never switches the others off. Undefined if the tool has another name or no readable schema.
 */
export function toolPlan(name: string, tool: Tool | null | undefined): Plan | undefined {
  const schema = tool?.name === name && toJsonSchema(tool.inputSchema);
  const walk = startWalk();
  if (!schema || !visit(walk, schema, 0, true)) return undefined;
  const earlier = earlierPlans.get(schema);
  const mirrors = BY_NAME.mirrors.slice();
  for (const site of walk.sites) {
    const param = site.schema[KEYWORD];
    if (!site.reachable) continue;
    const path = appendArgumentPath(['params', 'arguments'], site);
    const known = earlier?.mirrors[mirrors.length];
    if (known && known.param === param && haveSameItems(known.path, path)) mirrors.push(known);
    else if (isToken(param)) mirrors.push(mirror(PARAM_PREFIX + param, path, true, param));
  }
  if (earlier && haveSameItems(earlier.mirrors, mirrors)) return earlier;
  const current = plan(mirrors);
  earlierPlans.set(schema, current);
  return current;
}
