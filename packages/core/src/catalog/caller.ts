import { asString, isObject } from '../json/objects.js';
import { declaredVersion, type Kind, VERSION } from '../schema/mirrors.js';
import { isToken } from '../schema/walk-schema.js';
import { isParamHeader } from '../validate/header-input.js';
import { byName, forEachLine, type HeaderLines, headerValue } from '../validate/header-lines.js';

/** Who a listing is for. The keys hold credentials. */
export interface Caller {
  readonly kind: Kind;
  /** The same for all who may share a public listing. */
  readonly publicKey: string;
  readonly key: string;
  /** The lower-case names of the request's `Mcp-Param-*` headers. */
  readonly paramHeaders: readonly string[];
}

export interface CallOrigin {
  /** The URL that the request is for. */
  readonly url: string;
  readonly headers: HeaderLines;
  /** What authentication has found out about the caller. */
  readonly authInfo?: unknown;
  /** Whatever else the handler is given. */
  readonly context?: unknown;
}

const MIRRORED = /^mcp-(?:protocol-version|method|name)$/;
const FRAMING =
  /^(?:content-.*|accept|accept-encoding|connection|keep-alive|te|trailer|transfer-encoding|expect|(?:repr-)?digest|:method)$/;
const PER_REQUEST =
  /^(?:traceparent|tracestate|b3|x-b3-.*|sentry-trace|uber-trace-id|x-datadog-(?:trace-id|parent-id|tags|sampling-priority)|x-amzn-trace-id|x-amz-cf-id|x-cloud-trace-context|cf-ray|x-vercel-id|(?:x-|fly-|x-ms-client-)?(?:request|correlation)-id|x-request-start|x-envoy-(?:attempt-count|expected-rq-timeout-ms)|(?:x-)?idempotency-key|last-event-id|date)$/;

const MAX_OBJECTS = 1000;
/** The first two change with each request, and the last is described by itself. */
const NOT_DESCRIBED = ['parsedBody', 'expiresAt', 'authInfo'];

/** The plain data in a value. An instance of a class is a part of the host, such as a socket or a binding. */
function describe(value: unknown, seen: object[]): string {
  if (typeof value === 'bigint') return `${value}`;
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? '';
  const isPlain =
    Array.isArray(value) || (Object.getPrototypeOf(value) ?? Object.prototype) === Object.prototype;
  if (!isPlain) return '';
  if (seen.includes(value)) return `#${seen.indexOf(value)}`;
  // What is too large to describe is like nothing else.
  if (seen.push(value) > MAX_OBJECTS) return `${Math.random()}`;
  let text = '';
  if (Array.isArray(value)) for (const item of value) text += `${describe(item, seen)},`;
  else
    for (const key in value)
      if (!NOT_DESCRIBED.includes(key)) text += `${key}:${describe(value[key as keyof object], seen)},`;
  return `{${text}}`;
}

/** Callers differ by every header that is not known to say nothing of them: slower at worst, never wrong. */
export function callerIdentifier(
  varyBy?: readonly string[],
): (origin: CallOrigin, message: unknown, kind: Kind) => Caller {
  if (varyBy !== undefined && !(Array.isArray(varyBy) && varyBy.every(isToken)))
    throw new TypeError('varyBy must be a list of header names');
  const named = varyBy?.map((name: string) => name.toLowerCase());
  const roleOf = byName((name) => {
    const lowerCase = name.toLowerCase();
    if (isParamHeader(lowerCase)) return 'parameter';
    const identifies =
      named?.includes(lowerCase) ?? ![MIRRORED, FRAMING, PER_REQUEST].some((each) => each.test(lowerCase));
    return identifies ? 'identity' : 'other';
  });
  return ({ url, headers, authInfo, context }, message, kind) => {
    const version = asString(declaredVersion(message)) ?? `legacy ${headerValue(headers, VERSION.lowerCase)}`;
    const publicKey = `${kind} ${version.length} ${version} ${url}`;
    const paramHeaders: string[] = [];
    const lines = [publicKey];
    forEachLine(headers, (value, name) => {
      const role = roleOf(name);
      if (role === 'identity') lines.push(name, value);
      else if (role === 'parameter') paramHeaders.push(name.toLowerCase());
    });
    if (authInfo !== undefined) lines.push('', describe(isObject(authInfo) ? { ...authInfo } : authInfo, []));
    if (!named) lines.push('', describe(context, []));
    return { kind, publicKey, key: lines.join('\n'), paramHeaders };
  };
}
