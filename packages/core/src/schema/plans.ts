import { isVerbatim } from '../codec/encode-header-value.js';
import { isObject, type JsonObject } from '../json/objects.js';
import { quote } from '../json/quote.js';
import type { Tool } from '../types.js';
import { InvalidToolError, NO_SCHEMA, type ToolProblem } from './invalid-tool-error.js';
import { toJsonSchema } from './json-schema.js';
import { buildKeyTree, type KeyTree, withKey } from './key-tree.js';
import {
  BY_NAME,
  calledName,
  type Kind,
  mirror,
  PARAM_PREFIX,
  plan,
  type Plan,
  standardPlan,
} from './mirrors.js';
import { parseHeaderAnnotations } from './parse-header-annotations.js';
import { type AnnotationPlace, argumentPath, isToken, startWalk, visit } from './walk-schema.js';

/** The plan of the tool or event of this name. */
export type FindPlan = (name: string, kind: Kind) => Plan | undefined;

/** Reused only if a fresh walk finds the same places, so that a schema changed in place is never stale. */
const reusablePlans = /* @__PURE__ */ new WeakMap<object, { places: AnnotationPlace[]; plan: Plan }>();

function schemaOf({ inputSchema }: Tool): JsonObject | undefined {
  return toJsonSchema(inputSchema ?? {});
}

function isSamePlace({ param, keys }: AnnotationPlace, other: AnnotationPlace): boolean {
  return (
    param === other.param &&
    keys.length === other.keys.length &&
    keys.every((key, at) => key === other.keys[at])
  );
}

/**
 * What a call of this tool mirrors: every reachable annotation with a valid name, so that one bad
 * annotation never switches the others off. Undefined if the tool has another name or no readable schema.
 */
export function planTool(name: string, tool: Tool | null | undefined): Plan | undefined {
  const schema = tool?.name === name && schemaOf(tool);
  const walk = startWalk();
  if (!schema || !visit(walk, schema, 0, true)) return undefined;
  const { places } = walk;
  const earlier = reusablePlans.get(schema);
  if (
    earlier?.places.length === places.length &&
    places.every((place, at) => isSamePlace(place, earlier.places[at] as AnnotationPlace))
  )
    return earlier.plan;
  const mirrors = BY_NAME.mirrors.slice();
  let argumentFilter = 0;
  for (const place of places) {
    const { param, keys } = place;
    if (!isToken(param)) continue;
    mirrors.push(mirror(PARAM_PREFIX + param, ['params', 'arguments', ...argumentPath(place)], true, param));
    argumentFilter = withKey(argumentFilter, keys[1] as string);
  }
  const current = plan(mirrors, schema, argumentFilter);
  reusablePlans.set(schema, { places, plan: current });
  return current;
}

/** Plans for many calls, by name. Tools that mirror the same arguments share one list, which the processor keeps at hand. */
export function fixedPlans(tools: Iterable<Tool>): Map<string, Plan> {
  const plans = new Map<string, Plan>();
  const distinct = new Map<string, Plan>();
  for (const tool of tools) {
    const own = planTool(tool.name, tool);
    if (!own) continue;
    const text = JSON.stringify(own.mirrors);
    if (!distinct.has(text)) distinct.set(text, own);
    const { mirrors, argumentFilter } = distinct.get(text) as Plan;
    plans.set(
      tool.name,
      Object.assign(plan(mirrors, own.schema, argumentFilter), { hasPlainName: isVerbatim(tool.name) }),
    );
  }
  return plans;
}

/** Reads each tool's schema once. Throws if any tool is invalid, listing the problems of all. */
export function planTools(tools: Iterable<Tool>): Map<string, Plan> {
  const read = new Map<string, Tool>();
  const problems: ToolProblem[] = [];
  for (const tool of tools) {
    const { name } = tool;
    const invalid = (message: string) =>
      problems.push({ tool: name, rule: 'tool-invalid', pointer: '', message });
    const inputSchema = schemaOf(tool);
    if (typeof name !== 'string') invalid('name must be a string');
    if (read.has(name)) invalid('another tool has the same name');
    if (!inputSchema) invalid(NO_SCHEMA);
    for (const problem of parseHeaderAnnotations(inputSchema).problems)
      problems.push({ tool: name, ...problem });
    read.set(name, { name, inputSchema });
  }
  if (problems.length > 0) throw new InvalidToolError(problems);
  return fixedPlans(read.values());
}

/** What a message mirrors, given the tool that it may call. */
export function planMessage(message: unknown, tool: Tool | null | undefined): Plan {
  const name = calledName(message);
  if (name === undefined || tool?.name !== name)
    return standardPlan(isObject(message) ? message.method : undefined);
  const plan = planTool(name, tool);
  if (!plan) throw new TypeError(`The inputSchema of ${quote(name)} is not a schema, or is too deep to read`);
  return plan;
}

export function keyTreeOf(plan: Plan): KeyTree {
  return (plan.keyTree ??= buildKeyTree(plan.mirrors.map(({ path }) => path)));
}
