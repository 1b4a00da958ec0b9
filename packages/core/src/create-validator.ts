import { type HeaderInput, NOT_MIRRORED, toFields } from './lib/header-input.js';
import { checkOptions, judge, unverified } from './lib/judge.js';
import { planTools } from './lib/plan-tools.js';
import { parseBody } from './parse-body.js';
import type { Tool, ValidateOptions, Verdict } from './types.js';

export type Validator = (headers: HeaderInput | typeof NOT_MIRRORED, body: unknown) => Verdict;

/**
 * `validateRequest` for a fixed set of tools, whose schemas are read once, now.
 *
 * @throws InvalidToolError
 * @example
 * const validate = createValidator(tools);
 * const verdict = validate(req.rawHeaders, body);
 */
export function createValidator(tools: Iterable<Tool>, options: ValidateOptions = {}): Validator {
  checkOptions(options);
  const plans = planTools(tools);
  const findPlan = (name: string) => plans.get(name);
  return (headers, body) =>
    headers === NOT_MIRRORED ? unverified() : judge(toFields(headers), parseBody(body), findPlan, options);
}
