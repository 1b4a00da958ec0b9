import { dig, isObject } from '../json/objects.js';
import { parseBody, type ParsedBody } from '../json/parse-body.js';
import { type Plan, standardPlan, VERSION } from '../schema/mirrors.js';
import { keyTreeOf, planTool } from '../schema/plans.js';
import type { Refusal, Tool, ValidateOptions } from '../types.js';
import { findAmbiguities } from '../validate/ambiguity.js';
import { isNotification } from '../validate/era.js';
import { HEADER_MISMATCH } from '../validate/error-codes.js';
import { toFields } from '../validate/header-input.js';
import { byName, forEachLine, type HeaderLines } from '../validate/header-lines.js';
import { checkOptions, judge } from '../validate/judge.js';
import { refuseFor } from '../validate/refuse.js';
import { scanText, type TextScan } from '../validate/scan-text.js';
import { writeHeaders } from './build-headers.js';

export interface Labelled {
  readonly ok: true;
  /** All the request's headers as a flat list of names and values, with true `Mcp-Method`, `Mcp-Name` and declared `Mcp-Param-*`. */
  readonly headers: string[];
}

/** CGI-style servers merge names that differ only in letter case, or in `_` for `-`. */
const mergedName = /* @__PURE__ */ byName((name) => name.toLowerCase().replaceAll('_', '-'));

/** A batch can go without labels only if every parser would find just notifications and responses in it. */
export function canBeLabelled({ message, text }: ParsedBody): boolean {
  if (isObject(message)) return !('method' in message) || typeof message.method === 'string';
  const plan = standardPlan(undefined);
  let scan: TextScan | undefined;
  return (message as unknown[]).every((each) => {
    if (!isObject(each) || ('method' in each && !isNotification(each))) return false;
    scan = text === undefined ? undefined : scanText(text, keyTreeOf(plan), scan?.end);
    return findAmbiguities(each, plan, scan).size === 0;
  });
}

/** For a request that passed. `message` is undefined if it has no body. */
export function relabel(
  lines: HeaderLines,
  message: unknown,
  plan = standardPlan(dig(message, 'method')),
): Labelled | Refusal {
  let labels: Record<string, string>;
  try {
    labels = writeHeaders(plan, message);
  } catch (error) {
    return refuseFor(message, HEADER_MISMATCH, 'argument-not-mirrorable', (error as Error).message);
  }
  const replaced = new Set(['mcp-name']);
  for (const { lowerCase } of plan.mirrors) replaced.add(mergedName(lowerCase));
  const headers: Labelled['headers'] = [];
  forEachLine(lines, (value, name) => {
    if (!replaced.has(mergedName(name)) || name.toLowerCase() === VERSION.lowerCase)
      headers.push(name, value);
  });
  for (const header in labels) if (header !== VERSION.header) headers.push(header, labels[header] as string);
  return { ok: true, headers };
}

/**
 * Validates a request and writes its headers anew from its body, in both eras, so that a gateway can compare
 * plain strings. A legacy request that has no true headers, such as a batch of calls, is refused.
 *
 * @param headers Node's `rawHeaders`, or Fetch `Headers`.
 * @param body Undefined for a request without one.
 * @example
 * const labelled = labelRequest(req.rawHeaders, bytes, tool);
 * if (labelled.ok) forward(labelled.headers, bytes);
 */
export function labelRequest(
  headers: HeaderLines,
  body: unknown,
  tool?: Tool | null,
  options: ValidateOptions = {},
): Labelled | Refusal {
  checkOptions(options);
  if (body === undefined) return relabel(headers, undefined);
  const parsed = parseBody(body);
  let plan: Plan | undefined;
  const verdict = judge(toFields(headers), parsed, (name) => (plan = planTool(name, tool)), {
    ...options,
    labels: canBeLabelled,
  });
  return verdict.ok ? relabel(headers, parsed.message, plan) : verdict;
}
