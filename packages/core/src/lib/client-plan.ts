import { encodeHeaderValue } from '../encode-header-value.js';
import type { HeaderValue, Tool } from '../types.js';
import { readLine } from './field-value.js';
import { isObject } from './json.js';
import { calledTool, mirroredValue, type Plan, standardPlan } from './mirrors.js';
import { quote } from './quote.js';
import { toolPlan } from './tool-plan.js';

/** What a message mirrors, given the tool that it may call. */
export function planFor(message: unknown, tool: Tool | null | undefined): Plan {
  const name = calledTool(message);
  if (name === undefined || tool?.name !== name)
    return standardPlan(isObject(message) ? message.method : undefined);
  const plan = toolPlan(name, tool);
  if (!plan) throw new TypeError(`The inputSchema of ${quote(name)} is not a schema, or is too deep to read`);
  return plan;
}

export function writeHeaders({ mirrors }: Plan, message: unknown): Record<string, string> {
  const headers: Record<string, string> = {};
  for (const mirror of mirrors) {
    const { header, encodable, param } = mirror;
    const value = mirroredValue(message, mirror);
    if (param === undefined ? typeof value !== 'string' : value === undefined || value === null) continue;
    if (!encodable && readLine(value as string, false) !== value) {
      throw new TypeError(`${header} has no Base64 form, so it cannot mirror ${quote(value)}`);
    }
    headers[header] = encodable ? encodeHeaderValue(value as HeaderValue) : (value as string);
  }
  return headers;
}
