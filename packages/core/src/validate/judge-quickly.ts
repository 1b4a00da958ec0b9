import { isEncodingOf } from '../codec/is-encoding-of.js';
import { isCompact } from '../json/compact.js';
import type { ParsedBody } from '../json/parse-body.js';
import type { FindPlan } from '../schema/plans.js';
import type { Verdict } from '../types.js';
import type { Fields } from './header-input.js';
import { judge, type Policy } from './judge.js';
import { passUsualCall } from './usual-call.js';

/** The verdict of `judge`, by every shortcut. `validateRequest` does without two of them, to stay small. */
export function judgeQuickly(fields: Fields, sent: ParsedBody, findPlan: FindPlan, policy: Policy): Verdict {
  const { message, text } = sent;
  const body = text !== undefined && isCompact(text, message) ? { ...sent, text: undefined } : sent;
  return passUsualCall(fields, body, findPlan, isEncodingOf) ?? judge(fields, body, findPlan, policy);
}
