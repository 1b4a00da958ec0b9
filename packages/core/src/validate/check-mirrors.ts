import { isMirrorable, standsFor } from '../codec/compare.js';
import { readField } from '../codec/read-value.js';
import type { ParsedBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { buildKeyTree, type KeyTree } from '../schema/key-tree.js';
import { type Mirror, mirroredValue, type Plan, VERSION } from '../schema/mirrors.js';
import type { HeaderValue, Problem } from '../types.js';
import { type Field, type Fields, findField } from './header-input.js';
import { findRepeatedKeys } from './repeated-keys.js';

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
  const text = readField(field, mirror.encodable);
  if (typeof text !== 'string') {
    return problem(
      text.rule,
      mirror,
      `${text.message}${typeof field === 'string' ? `: ${quote(field)}` : ''}`,
    );
  }
  // Notifications and legacy requests name their version in the header alone.
  if (hasValue ? standsFor(text, value as HeaderValue) : mirror === VERSION && value === undefined)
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
  const tree = (plan.keyTree ??= buildKeyTree(plan.mirrors.map(({ path }) => path)));
  const repeated = text === undefined ? undefined : findRepeatedKeys(text, tree);
  const reported = new Set<KeyTree>();
  for (const mirror of plan.mirrors) {
    let node: KeyTree | undefined = tree;
    if (
      repeated?.size &&
      mirror.path.some((key) => repeated.has((node = node?.children.get(key) as KeyTree)))
    ) {
      const text = `cannot be checked: the body repeats ${quote(node.path.join('.'))}`;
      if (!reported.has(node)) problems.push(problem('body-ambiguous', mirror, text));
      reported.add(node);
      continue;
    }
    const value = mirroredValue(message, mirror);
    const found = checkMirror(mirror, findField(fields, mirror), value, required);
    if (found) problems.push(found);
    else if (mirror.param !== undefined && isMirrorable(value)) params.set(mirror.param, value);
  }
  return problems;
}
