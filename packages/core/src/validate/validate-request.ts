import { readLine } from '../codec/read-value.js';
import { parseBody } from '../json/parse-body.js';
import type { Plan } from '../schema/mirrors.js';
import { planTool } from '../schema/plans.js';
import type { Tool, ValidateOptions, Verdict } from '../types.js';
import { type HeaderInput, NOT_MIRRORED, toFields } from './header-input.js';
import { checkOptions, judge, unverified } from './judge.js';
import { passUsualCall } from './usual-call.js';

function decodesTo(raw: string, text: string): boolean {
  return readLine(raw, true) === text;
}

/**
 * Checks that a request's headers say what its body says. Nothing that a client sends makes it throw.
 *
 * @param body The parsed JSON value, JSON text or UTF-8 bytes. Repeated keys show only in the last two.
 * @param tool The tool or event that the request names. Its schema is read on every call.
 * @example
 * const verdict = validateRequest(request.headers, await request.text(), tool);
 * if (!verdict.ok) return Response.json(verdict.response, { status: verdict.status });
 */
export function validateRequest(
  headers: HeaderInput | typeof NOT_MIRRORED,
  body: unknown,
  tool?: Tool | null,
  options: ValidateOptions = {},
): Verdict {
  checkOptions(options);
  if (headers === NOT_MIRRORED) return unverified();
  const fields = toFields(headers);
  const parsed = parseBody(body);
  let plan: Plan | undefined;
  const findPlan = (name: string) => (plan ??= planTool(name, tool));
  return passUsualCall(fields, parsed, findPlan, decodesTo) ?? judge(fields, parsed, findPlan, options);
}
