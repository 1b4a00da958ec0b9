import { parseBody, type ParsedBody } from '../json/parse-body.js';
import { calledTool } from '../schema/mirrors.js';
import { planTool, planTools } from '../schema/plans.js';
import type { GuardRule, Refusal, Tool, ValidateOptions, Verdict } from '../types.js';
import { isModern } from '../validate/era.js';
import { INTERNAL_ERROR, INVALID_REQUEST } from '../validate/error-codes.js';
import { type Fields, type HeaderInput, toFields } from '../validate/header-input.js';
import { checkOptions, judge } from '../validate/judge.js';
import { refuse } from '../validate/refuse.js';
import { BodyCollector } from './body-collector.js';

type Found = Tool | null | undefined;

export type ToolLookup<Req> = (name: string, request: Req) => Found | PromiseLike<Found>;

export interface GuardOptions<Req> extends ValidateOptions {
  /** The tools, or a function that finds one when the set changes or differs by user. */
  readonly tools: Iterable<Tool> | ToolLookup<Req>;
  /** Larger bodies get 413. Default: 4 MiB. */
  readonly maxBodyBytes?: number | undefined;
  /** Called with each refusal, also in report-only mode. `cause` is what a lookup threw. */
  readonly onReject?: ((refusal: Refusal, request: Req, cause?: unknown) => unknown) | undefined;
  /** Lets requests that fail validation reach the handler, for a roll-out. */
  readonly reportOnly?: boolean | undefined;
}

/** Why an adapter has no whole request to validate. */
export type ReadFailure = Exclude<GuardRule, 'tool-lookup-failed'>;

export interface GuardOutcome {
  /** If set, send its status and response, and do not run the handler. */
  readonly refusal: Refusal | undefined;
  readonly verdict: Verdict;
  /** The parsed body. */
  readonly message: unknown;
}

export interface Guard<Req> {
  readonly maxBodyBytes: number;
  collectBody(): BodyCollector;
  /** What the headers alone say against reading the body, if anything. */
  precheck(contentLength?: string | null, contentEncoding?: string | null): ReadFailure | undefined;
  /** Returns a promise only when the tools come from a lookup. Never throws or rejects. */
  check(request: Req, headers: HeaderInput, body: unknown): GuardOutcome | Promise<GuardOutcome>;
  fail(request: Req, failure: ReadFailure): GuardOutcome;
}

/**
 * The policy that the Node and Fetch guards share, for writing a guard for another framework.
 *
 * @throws InvalidToolError
 */
export function createGuard<Req>(options: GuardOptions<Req>): Guard<Req> {
  const { tools, maxBodyBytes = 4 << 20, onReject, reportOnly } = options;
  checkOptions(options);
  if (!tools) throw new TypeError('tools is required: a list of tools, or a function that finds one by name');
  if (!(maxBodyBytes > 0)) throw new TypeError('maxBodyBytes must be a positive number');
  const plans = typeof tools === 'function' ? undefined : planTools(tools);
  const findPlan = (name: string) => plans?.get(name);

  const failures: Record<GuardRule, readonly [status: number, code: number, message: string]> = {
    'body-too-large': [413, INVALID_REQUEST, `The body is larger than ${maxBodyBytes} bytes`],
    'body-encoded': [415, INVALID_REQUEST, 'Content-Encoding is not supported; send the body uncompressed'],
    'headers-too-many': [431, INVALID_REQUEST, 'The request has more header lines than the server keeps'],
    'body-incomplete': [400, INVALID_REQUEST, 'The upload of the body broke off'],
    'body-unavailable': [500, INTERNAL_ERROR, 'The body was consumed before its headers could be checked'],
    'tool-lookup-failed': [500, INTERNAL_ERROR, 'The tool could not be looked up'],
  };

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
    const [status, code, text] = failures[rule];
    const refusal = { ...refuse(message, code, [{ rule, message: text }]), status };
    void report(refusal, request, cause);
    return { refusal, verdict: refusal, message };
  }

  function settle(request: Req, verdict: Verdict, { message }: ParsedBody): GuardOutcome {
    if (!verdict.ok) void report(verdict, request);
    return { refusal: verdict.ok || reportOnly === true ? undefined : verdict, verdict, message };
  }

  async function checkWithLookup(lookup: ToolLookup<Req>, request: Req, fields: Fields, body: ParsedBody) {
    const name = calledTool(body.message);
    try {
      const isChecked = name !== undefined && (options.legacy === 'verify' || isModern(fields, body.message));
      const plan = isChecked ? planTool(name, await lookup(name, request)) : undefined;
      return settle(
        request,
        judge(fields, body, () => plan, options),
        body,
      );
    } catch (cause) {
      return fail(request, 'tool-lookup-failed', body.message, cause);
    }
  }

  return {
    maxBodyBytes,
    fail,
    collectBody: () => new BodyCollector(maxBodyBytes),
    precheck(contentLength, contentEncoding) {
      if (Number(contentLength) > maxBodyBytes) return 'body-too-large';
      // The handler might inflate the bytes into another message than the one that was checked.
      return contentEncoding && contentEncoding.toLowerCase() !== 'identity' ? 'body-encoded' : undefined;
    },
    check(request, headers, rawBody) {
      const fields = toFields(headers);
      const body = parseBody(rawBody);
      if (typeof tools === 'function') return checkWithLookup(tools, request, fields, body);
      return settle(request, judge(fields, body, findPlan, options), body);
    },
  };
}
