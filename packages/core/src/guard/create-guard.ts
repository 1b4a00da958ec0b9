import { ListingRefused } from '../catalog/request-listing.js';
import { parseBody } from '../json/parse-body.js';
import { calledKind, calledName, type Plan } from '../schema/mirrors.js';
import type { GuardRule, Refusal, Verdict } from '../types.js';
import { planAll } from '../validate/create-validator.js';
import { toFields } from '../validate/header-input.js';
import { checkOptions, needsDefinition, type Policy, unverified } from '../validate/judge.js';
import {
  byList,
  byListing,
  byLookup,
  type Call,
  type JudgeCall,
  type Judged,
  judgeWith,
} from './definitions.js';
import { asReplyTo, failure, replyOf } from './failures.js';
import type { Guard, GuardOptions, GuardOutcome } from './guard-types.js';
import { needsCheck, precheck } from './precheck.js';

/** An outcome, with what a proxy needs of it. */
export interface PlannedOutcome extends GuardOutcome {
  readonly plan?: Plan | undefined;
}

export function passed(verdict: Verdict, message?: unknown, plan?: Plan): PlannedOutcome {
  return { refusal: undefined, reply: undefined, verdict, message, plan };
}

function judgeOfCalls<Req>(policy: GuardOptions<Req> & Policy): JudgeCall<Req> {
  const { tools, events } = policy;
  if (tools === undefined) return byListing(policy);
  return typeof tools === 'function'
    ? byLookup(tools, planAll([], events), policy)
    : byList(planAll(tools, events), policy);
}

/**
 * The policy that all guards share, for writing a guard for another framework.
 *
 * @throws InvalidToolError
 */
export function createGuard<Req>(options: GuardOptions<Req>): Guard<Req> {
  const { maxBodyBytes = 4 << 20, onReject, reportOnly } = options;
  checkOptions(options);
  if (!(maxBodyBytes > 0)) throw new TypeError('maxBodyBytes must be a positive number');
  const judgeCall = judgeOfCalls(options);

  async function report(refusal: Refusal, request: Req, cause?: unknown): Promise<void> {
    try {
      if (onReject) await onReject(structuredClone(refusal), request, cause);
      else if (refusal.status === 500)
        console.error(`mcp-headers: ${refusal.response.error.message}`, cause ?? '');
    } catch (error) {
      // A broken logger must neither let the request through nor crash the server.
      console.error('mcp-headers: onReject threw', error);
    }
  }

  function fail(request: Req, rule: GuardRule, message?: unknown, cause?: unknown): GuardOutcome {
    const said = cause instanceof ListingRefused ? asReplyTo(message, cause.reply) : undefined;
    const refusal = {
      ...failure(said ? 'listing-refused' : rule, message, maxBodyBytes),
      ...(said && { status: said.status }),
    };
    void report(refusal, request, cause);
    return { refusal, reply: said ?? replyOf(refusal), verdict: refusal, message };
  }

  function settle({ request, body: { message } }: Call<Req>, { verdict, plan }: Judged): PlannedOutcome {
    if (!verdict.ok) void report(verdict, request);
    if (verdict.ok || reportOnly === true) return passed(verdict, message, plan);
    return { refusal: verdict, reply: replyOf(verdict), verdict, message, plan };
  }

  function check(call: Call<Req>): GuardOutcome | Promise<GuardOutcome> {
    const { message } = call.body;
    const [kind, name] = [calledKind(message), calledName(message)];
    if (!kind || name === undefined || !needsDefinition(call.fields, message, options))
      return settle(call, judgeWith(undefined, call, options));
    const failed = (cause: unknown) => fail(call.request, 'tool-lookup-failed', message, cause);
    try {
      const judged = judgeCall(call, name, kind);
      return judged instanceof Promise
        ? judged.then((each) => settle(call, each), failed)
        : settle(call, judged);
    } catch (cause) {
      return failed(cause);
    }
  }

  return {
    maxBodyBytes,
    fail: (request, rule) => fail(request, rule),
    check: (request, headers, body) =>
      check({ request, fields: toFields(headers), body: parseBody(body), incoming: undefined }),
    async inspect(request, incoming) {
      const { method, headers, parsedBody } = incoming;
      const isPost = method?.toUpperCase() === 'POST';
      if (!isPost && !needsCheck(incoming)) return passed(unverified());
      const unfit = precheck(incoming, maxBodyBytes, options);
      if (unfit) return fail(request, unfit, parsedBody);
      const bytes = parsedBody === undefined ? await incoming.read(maxBodyBytes) : undefined;
      if (typeof bytes === 'string') return fail(request, bytes);
      if (bytes && bytes.length > maxBodyBytes) return fail(request, 'body-too-large');
      if (bytes?.length === 0 && !isPost) return passed(unverified());
      const body = parseBody(bytes ?? parsedBody);
      incoming.onParsed?.(body.message);
      return check({ request, fields: toFields(headers), body, incoming });
    },
  };
}
