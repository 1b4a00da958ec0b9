import { type Caller, callerIdentifier } from '../catalog/caller.js';
import { Catalog } from '../catalog/catalog.js';
import type { Listing } from '../catalog/listing-store.js';
import type { ParsedBody } from '../json/parse-body.js';
import { standardProps, toJsonSchema } from '../schema/json-schema.js';
import type { Kind, Plan } from '../schema/mirrors.js';
import { type FindPlan, planTool } from '../schema/plans.js';
import type { Verdict } from '../types.js';
import { type Fields, isParamHeader } from '../validate/header-input.js';
import type { Policy } from '../validate/judge.js';
import { judgeQuickly } from '../validate/judge-quickly.js';
import type { GuardOptions, Incoming, ToolLookup } from './guard-types.js';

/** A request to judge. */
export interface Call<Req> {
  readonly request: Req;
  readonly fields: Fields;
  readonly body: ParsedBody;
  readonly incoming: Incoming | undefined;
}

export interface Judged {
  readonly verdict: Verdict;
  /** Of the tool or event that was called, if it was needed and found. */
  readonly plan?: Plan | undefined;
}

/** Judges a call that needs a definition. Throws or rejects if it cannot get one. */
export type JudgeCall<Req> = (call: Call<Req>, name: string, kind: Kind) => Judged | Promise<Judged>;

/** A header that the listing does not know may be for an annotation that is new. */
const UNDECLARED_HEADER_TTL_MS = 1000;

export function judgeWith<Req>(plan: Plan | undefined, { fields, body }: Call<Req>, policy: Policy): Judged {
  return { verdict: judgeQuickly(fields, body, () => plan, policy), plan };
}

export function byList<Req>(findPlan: FindPlan, policy: Policy): JudgeCall<Req> {
  return (call, name, kind) => judgeWith(findPlan(name, kind), call, policy);
}

export function byLookup<Req>(lookup: ToolLookup<Req>, findEvent: FindPlan, policy: Policy): JudgeCall<Req> {
  // A library's schema does not change, and converting it takes far longer than validation.
  const converted = new WeakMap<object, unknown>();
  const asJson = (schema: unknown) => {
    if (!standardProps(schema)) return schema;
    if (!converted.has(schema as object)) converted.set(schema as object, toJsonSchema(schema) ?? schema);
    return converted.get(schema as object);
  };
  return async (call, name, kind) => {
    if (kind === 'events') return judgeWith(findEvent(name, kind), call, policy);
    const tool = await lookup(name, call.request);
    return judgeWith(
      planTool(name, tool && { name: tool.name, inputSchema: asJson(tool.inputSchema) }),
      call,
      policy,
    );
  };
}

function declaresAll(plan: Plan | undefined, { paramHeaders }: Caller): boolean {
  return paramHeaders.every((name) => plan?.mirrors.some(({ lowerCase }) => lowerCase === name));
}

/** Whether a newer listing could lift the refusal. Problems of the standard headers come first. */
function mayBeOutOfDate(verdict: Verdict): boolean {
  const first = verdict.ok ? undefined : verdict.problems[0];
  return first?.rule === 'tool-unknown' || isParamHeader(first?.header ?? '');
}

export function byListing<Req>(policy: Policy & GuardOptions<Req>): JudgeCall<Req> {
  const identify = callerIdentifier(policy.varyBy);
  const catalog = new Catalog('server');
  return (call, name, kind) => {
    const {
      incoming,
      body: { message },
    } = call;
    if (!incoming?.listingSource)
      throw new TypeError('the guard has no tools, and no server to list them from');
    const { headers } = incoming;
    const { url, authInfo, context, send } = incoming.listingSource();
    const caller = identify({ url, headers, authInfo, context }, message, kind);
    const arrivedAt = catalog.tick();

    const judgeOn = (listing: Listing): Judged | Promise<Judged> => {
      const judged = judgeWith(listing.plans.get(name), call, policy);
      if (listing.began > arrivedAt || !mayBeOutOfDate(judged.verdict)) return judged;
      return catalog.listSince(arrivedAt, caller, message, headers, send).then(judgeOn);
    };

    const known = catalog.find(caller);
    const serves =
      known &&
      (declaresAll(known.plans.get(name), caller) ||
        Date.now() - known.receivedAt < UNDECLARED_HEADER_TTL_MS);
    if (serves) return judgeOn(known);
    return catalog.list(caller, message, headers, send).then(judgeOn, (error: unknown) => {
      // A fault of the standard headers needs no listing, and may be why there is none.
      const judged = judgeWith(undefined, call, { ...policy, unknownTool: 'allow' });
      if (judged.verdict.ok || policy.reportOnly) throw error;
      return judged;
    });
  };
}
