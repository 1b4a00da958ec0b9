import { parseBody } from '../json/parse-body.js';
import { type FindPlan, planTools } from '../schema/plans.js';
import type { Tool, ValidateOptions, Verdict } from '../types.js';
import { type HeaderInput, NOT_MIRRORED, toFields } from './header-input.js';
import { checkOptions, unverified } from './judge.js';
import { judgeQuickly } from './judge-quickly.js';

export type Validator = (headers: HeaderInput | typeof NOT_MIRRORED, body: unknown) => Verdict;

export interface ValidatorOptions extends ValidateOptions {
  /** The server's events, as `events/list` gives them. A request for any other passes unverified. */
  readonly events?: Iterable<Tool> | undefined;
}

/** Reads the schemas once. A tool and an event may have one name. */
export function planAll(tools: Iterable<Tool>, events: Iterable<Tool> = []): FindPlan {
  const [ofTools, ofEvents] = [planTools(tools), planTools(events)];
  return (name, kind) => (kind === 'tools' ? ofTools : ofEvents).get(name);
}

/**
 * `validateRequest` for a fixed set of tools, whose schemas are read once, now.
 *
 * @throws InvalidToolError
 * @example
 * const validate = createValidator(tools);
 * const verdict = validate(req.rawHeaders, body);
 */
export function createValidator(tools: Iterable<Tool>, options: ValidatorOptions = {}): Validator {
  checkOptions(options);
  const findPlan = planAll(tools, options.events);
  return (headers, body) =>
    headers === NOT_MIRRORED
      ? unverified()
      : judgeQuickly(toFields(headers), parseBody(body), findPlan, options);
}
