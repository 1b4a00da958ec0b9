import { parseBody } from '../json/parse-body.js';
import { planTools } from '../schema/plans.js';
import type { Tool, ValidateOptions, Verdict } from '../types.js';
import { type HeaderInput, NOT_MIRRORED, toFields } from './header-input.js';
import { checkOptions, judge, unverified } from './judge.js';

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
