import type { ParsedBody } from '../parse-body.js';
import type { HeaderValue, Problem } from '../types.js';
import { isMirrorable, means } from './compare.js';
import { readField } from './field-value.js';
import { type Field, type Fields, findField } from './header-input.js';
import { type Mirror, mirroredValue, type Plan, VERSION } from './mirrors.js';
import { quote } from './quote.js';
import { markRepeatedKeys, repeatedPrefix, watchKeys } from './repeated-keys.js';

function problem(rule: Problem['rule'], { header }: Mirror, text: string): Problem {
  return { rule, header, message: `${header} ${text}` };
}

function inBody({ path }: Mirror, value: unknown): string {
  return `the body has ${value === undefined ? 'nothing' : quote(value)} at ${quote(path.join('.'))}`;
}

function checkMirror(
  mirror: Mirror,
  field: Field | undefined,
  value: unknown,
  required: boolean,
): Problem | undefined {
  const isParam = mirror.param !== undefined;
  const hasValue = isParam ? value !== undefined && value !== null : typeof value === 'string';
  if (field === undefined && !(hasValue && required)) return undefined;
  if (hasValue && !isMirrorable(value)) {
    return problem('argument-not-mirrorable', mirror, `cannot mirror its argument: ${inBody(mirror, value)}`);
  }
  if (field === undefined)
    return problem('header-missing', mirror, `is missing, but ${inBody(mirror, value)}`);
  const text = field === mirror.usual ? field : readField(field, mirror.encodable);
  if (typeof text !== 'string') {
    return problem(
      text.rule,
      mirror,
      `${text.message}${typeof field === 'string' ? `: ${quote(field)}` : ''}`,
    );
  }
  // Notifications and legacy requests name their version in the header alone.
  if (hasValue ? means(text, value as HeaderValue) : mirror === VERSION && value === undefined)
    return undefined;
  const rule = hasValue ? 'header-mismatch' : 'header-unexpected';
  return problem(rule, mirror, `is ${quote(text)}, but ${inBody(mirror, value)}`);
}

/**
 * Holds each header of a plan to the body, and puts the arguments that agree into `params`.
 * Unless `required`, an absent header is no problem.
 */
export function checkMirrors(
  plan: Plan,
  fields: Fields,
  { message, text }: ParsedBody,
  required: boolean,
  params: Map<string, HeaderValue>,
): Problem[] {
  const problems: Problem[] = [];
  const watched =
    text !== undefined && (plan.watchedKeys ??= watchKeys(plan.mirrors.map(({ path }) => path)));
  const reported = watched && markRepeatedKeys(text, watched) && new Set<string>();
  for (const mirror of plan.mirrors) {
    const repeated = reported && repeatedPrefix(watched, mirror.path)?.join('.');
    if (reported && repeated) {
      if (!reported.has(repeated)) {
        problems.push(
          problem('body-ambiguous', mirror, `cannot be checked: the body repeats ${quote(repeated)}`),
        );
      }
      reported.add(repeated);
      continue;
    }
    const value = mirroredValue(message, mirror);
    const found = checkMirror(mirror, findField(fields, mirror), value, required);
    if (found) problems.push(found);
    else if (mirror.param !== undefined && isMirrorable(value)) params.set(mirror.param, value);
  }
  return problems;
}
