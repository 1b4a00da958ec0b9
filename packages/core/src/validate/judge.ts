import { isObject, type JsonObject } from '../json/objects.js';
import type { ParsedBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { calledKind, calledName, declaredVersion, standardPlan, VERSION_KEY } from '../schema/mirrors.js';
import type { FindPlan } from '../schema/plans.js';
import type { HeaderValue, ValidateOptions, Verdict } from '../types.js';
import { checkMirrors, type Duty } from './check-mirrors.js';
import { isModern, isNotification } from './era.js';
import { HEADER_MISMATCH, INVALID_PARAMS, INVALID_REQUEST, PARSE_ERROR } from './error-codes.js';
import { contentHeaders, type Fields, isParamHeader } from './header-input.js';
import { refuseBatchHeaders, rejectLegacy } from './legacy.js';
import { refuse, refuseFor } from './refuse.js';

export interface Policy extends ValidateOptions {
  /**
   * Set where headers will be written for each request that passes, so that legacy ones are read in full.
   * Says whether a legacy body has a shape that headers can describe.
   */
  readonly labels?: ((body: ParsedBody) => boolean) | undefined;
}

export function unverified(): Verdict {
  return { ok: true, verified: false, params: new Map() };
}

/** A misspelt option must not quietly fall back to the default. */
export function checkOptions({ legacy = 'verify', unknownTool = 'reject' }: ValidateOptions): void {
  if (
    (legacy !== 'pass' && legacy !== 'verify' && legacy !== 'reject') ||
    (unknownTool !== 'reject' && unknownTool !== 'allow')
  ) {
    throw new TypeError(
      'legacy must be "pass", "verify" or "reject"; unknownTool must be "allow" or "reject"',
    );
  }
}

function legacyNeedsDefinition(fields: Fields, { labels }: Policy): boolean {
  return labels !== undefined || contentHeaders(fields).some(isParamHeader);
}

/** Whether the verdict on a call depends on the definition of what it calls. */
export function needsDefinition(fields: Fields, message: unknown, policy: Policy): boolean {
  if (isModern(fields, message)) return typeof declaredVersion(message) === 'string';
  return policy.legacy !== 'reject' && legacyNeedsDefinition(policy.legacy === 'pass' ? [] : fields, policy);
}

/** `findPlan` is left out where the verdict does not depend on the definition. */
function judgeMessage(
  fields: Fields,
  body: ParsedBody,
  duty: Duty,
  findPlan: FindPlan | undefined,
  policy: Policy,
): Verdict {
  const message = body.message as JsonObject;
  const kind = calledKind(message);
  const name = calledName(message);
  const plan = kind && name !== undefined ? findPlan?.(name, kind) : undefined;
  const params = new Map<string, HeaderValue>();
  const problems = checkMirrors(plan ?? standardPlan(message.method), fields, body, duty, params);

  if (
    duty === 'modern' &&
    typeof declaredVersion(message) !== 'string' &&
    problems[0]?.rule !== 'body-ambiguous'
  )
    return refuseFor(
      message,
      INVALID_PARAMS,
      'body-version-missing',
      `params._meta has no string "${VERSION_KEY}"`,
    );
  if (problems.length > 0) return refuse(message, HEADER_MISMATCH, problems);
  if (kind === 'tools' && !plan && findPlan && policy.unknownTool !== 'allow')
    return refuseFor(message, INVALID_PARAMS, 'tool-unknown', `Unknown tool: ${quote(name)}`);
  const isVerified = (duty === 'modern' || duty === 'notification') && (plan || !kind);
  return isVerified ? { ok: true, verified: true, params } : unverified();
}

function refuseShape(message: unknown): Verdict {
  return refuseFor(
    message,
    INVALID_REQUEST,
    'body-invalid',
    'The body must be one JSON-RPC message with a string "method"',
  );
}

function judgeLegacy(sent: Fields, body: ParsedBody, findPlan: FindPlan, policy: Policy): Verdict {
  const { message } = body;
  if (typeof message !== 'object' || message === null) return refuseShape(message);
  if (policy.legacy === 'reject') return rejectLegacy(sent, message);
  const fields = policy.legacy === 'pass' ? [] : sent;
  const hasHeaders = contentHeaders(fields).length > 0;
  if (!hasHeaders && !policy.labels) return unverified();
  if (hasHeaders && !isObject(message)) return refuseBatchHeaders(fields);
  if (policy.labels?.(body) === false) return refuseShape(message);
  const find = legacyNeedsDefinition(fields, policy) ? findPlan : undefined;
  return judgeMessage(fields, body, policy.labels ? 'labelled' : 'legacy', find, policy);
}

/** Decides which rules apply to a request, and applies them. Every refusal comes from here. */
export function judge(fields: Fields, body: ParsedBody, findPlan: FindPlan, policy: Policy): Verdict {
  const { message } = body;
  if (!body.ok) return refuseFor(null, PARSE_ERROR, 'body-unparsable', 'The body is not JSON in UTF-8');
  if (!isModern(fields, message)) return judgeLegacy(fields, body, findPlan, policy);
  if (!isObject(message) || typeof message.method !== 'string') return refuseShape(message);
  return judgeMessage(fields, body, isNotification(message) ? 'notification' : 'modern', findPlan, policy);
}
