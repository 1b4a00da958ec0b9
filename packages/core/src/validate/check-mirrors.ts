import { isExact, isMirrorable, standsFor } from '../codec/compare.js';
import { readField } from '../codec/read-value.js';
import { valueAt } from '../json/objects.js';
import type { ParsedBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { toByteString } from '../json/utf8.js';
import { nodeAt } from '../schema/key-tree.js';
import { isMirrored, type Mirror, type Plan, VERSION } from '../schema/mirrors.js';
import { keyTreeOf } from '../schema/plans.js';
import type { HeaderValue, Problem } from '../types.js';
import { findAmbiguities, firstAmbiguous } from './ambiguity.js';
import { type Field, type Fields, findField } from './header-input.js';
import { numeralAt, scanText, type TextScan } from './scan-text.js';

/**
 * What a request owes. A modern one owes every header, and a notification none. A legacy one owes none
 * either, but if it is to be labelled, its values must be fit for headers.
 */
export type Duty = 'modern' | 'notification' | 'legacy' | 'labelled';

function problem(rule: Problem['rule'], { header }: Mirror, text: string): Problem {
  return { rule, header, message: `${header} ${text}` };
}

function inBody({ path }: Mirror, value: unknown): string {
  return `the body has ${value === undefined ? 'nothing' : quote(value)} at ${quote(path.join('.'))}`;
}

function notMirrorable(mirror: Mirror, why: string): Problem {
  return problem('argument-not-mirrorable', mirror, `cannot mirror its argument: ${why}`);
}

/** Printable ASCII and high bytes, between blanks. `trim` would take the byte 0xA0 for one. */
const RAW_NAME = /^[\t ]*(?![\t ])([\t -~\x80-\xff]*[!-~\x80-\xff])[\t ]*$/;

/** The C# client does not encode `Mcp-Name` on legacy requests. */
function isRawName(mirror: Mirror, field: Field, value: unknown): boolean {
  if (mirror.header !== 'Mcp-Name' || typeof field !== 'string' || typeof value !== 'string') return false;
  return value.isWellFormed() && RAW_NAME.exec(field)?.[1] === toByteString(value);
}

function checkMirror(
  mirror: Mirror,
  field: Field | undefined,
  value: unknown,
  duty: Duty,
): Problem | undefined {
  const hasValue = isMirrored(mirror, value);
  if (hasValue && !isMirrorable(value)) return notMirrorable(mirror, inBody(mirror, value));
  if (field === undefined) {
    const isOwed = hasValue && duty === 'modern';
    return isOwed ? problem('header-missing', mirror, `is missing, but ${inBody(mirror, value)}`) : undefined;
  }
  const text = readField(field, mirror.encodable);
  if (typeof text !== 'string') {
    const isLegacy = duty === 'legacy' || duty === 'labelled';
    if (isLegacy && text.rule === 'header-invalid-characters' && isRawName(mirror, field, value))
      return undefined;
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

/** A decimal parser reads 41.99999999999999999 as it is written, and JavaScript as 42. */
function checkNumeral(mirror: Mirror, value: number, scan: TextScan): Problem | undefined {
  const numeral = numeralAt(scan, mirror.path);
  if (isExact(numeral, value)) return undefined;
  return notMirrorable(mirror, `${inBody(mirror, numeral)}, which only rounds to an integer`);
}

/** Holds each header of a plan to the body, and puts the arguments that agree into `params`. */
export function checkMirrors(
  plan: Plan,
  fields: Fields,
  { message, text }: ParsedBody,
  duty: Duty,
  params: Map<string, HeaderValue>,
): Problem[] {
  const problems: Problem[] = [];
  const scan = text === undefined ? undefined : scanText(text, keyTreeOf(plan));
  const ambiguities = findAmbiguities(message, plan, scan);
  for (const mirror of plan.mirrors) {
    const ambiguous =
      ambiguities.size > 0 && firstAmbiguous(nodeAt(keyTreeOf(plan), mirror.path), ambiguities);
    if (ambiguous) {
      const what = ambiguities.get(ambiguous);
      if (what) problems.push(problem('body-ambiguous', mirror, `cannot be checked: the body ${what}`));
      // One problem for a key, however many headers lie behind it.
      ambiguities.set(ambiguous, '');
      continue;
    }
    const field = findField(fields, mirror);
    if (field === undefined && (duty === 'legacy' || duty === 'notification')) continue;
    const value = valueAt(message, mirror.path);
    const hasNumeral = scan && mirror.param !== undefined && Number.isSafeInteger(value);
    const found =
      (hasNumeral && checkNumeral(mirror, value as number, scan)) || checkMirror(mirror, field, value, duty);
    if (found) problems.push(found);
    else if (mirror.param !== undefined && isMirrorable(value)) params.set(mirror.param, value);
  }
  return problems;
}
