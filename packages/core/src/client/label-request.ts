import { dig, isObject } from '../json/objects.js';
import { parseBody, type ParsedBody } from '../json/parse-body.js';
import { NAME, type Plan, standardPlan, VERSION } from '../schema/mirrors.js';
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
import { writeHeader } from './build-headers.js';

export interface Labelled {
  readonly ok: true;
  /** All the request's headers as a flat list of names and values, with true `Mcp-Method`, `Mcp-Name` and declared `Mcp-Param-*`. */
  readonly headers: string[];
}

/** CGI-style servers merge names that differ only in letter case, or in `_` for `-`. */
function merged(name: string): string {
  return name.toLowerCase().replaceAll('_', '-');
}

/** The version header itself is never replaced. */
const mergedName = /* @__PURE__ */ byName((name) => (name.toLowerCase() === VERSION.lowerCase ? '' : merged(name)));

const replacedByPlan = /* @__PURE__ */ new WeakMap<Plan, ReadonlySet<string>>();

function replacedNames(plan: Plan): ReadonlySet<string> {
  let names = replacedByPlan.get(plan);
  if (!names) replacedByPlan.set(plan, (names = new Set([NAME, ...plan.mirrors].map(({ header }) => merged(header)))));
  return names;
}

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
  const replaced = replacedNames(plan);
  const headers: Labelled['headers'] = [];
  forEachLine(lines, (value, name) => {
    if (!replaced.has(mergedName(name))) headers.push(name, value);
  });
  try {
    for (const mirror of plan.mirrors) {
      const value = writeHeader(mirror, message);
      if (value !== undefined && mirror !== VERSION) headers.push(mirror.header, value);
    }
  } catch (error) {
    return refuseFor(message, HEADER_MISMATCH, 'argument-not-mirrorable', (error as Error).message);
  }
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
