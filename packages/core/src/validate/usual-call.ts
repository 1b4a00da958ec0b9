import { isMirrorable } from '../codec/compare.js';
import { isVerbatim } from '../codec/encode-header-value.js';
import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import type { ParsedBody } from '../json/parse-body.js';
import { isSuspect } from '../schema/key-tree.js';
import { FIRST_MODERN_VERSION, METHOD, NAME, VERSION, VERSION_KEY } from '../schema/mirrors.js';
import { type FindPlan, keyTreeOf } from '../schema/plans.js';
import type { HeaderValue, Verdict } from '../types.js';
import { findAmbiguities } from './ambiguity.js';
import { type Field, type Fields, findField } from './header-input.js';
import { scanText } from './scan-text.js';

function isUsualEnvelope(message: unknown): message is { params: JsonObject } & JsonObject {
  if (!isObject(message) || message.method !== 'tools/call') return false;
  const { params } = message;
  if (!isObject(params) || !isObject(params._meta)) return false;
  for (const key in message)
    if (key !== 'jsonrpc' && key !== 'id' && key !== 'method' && key !== 'params') return false;
  for (const key in params) if (key !== 'name' && key !== 'arguments' && key !== '_meta') return false;
  for (const key in params._meta)
    if (key !== VERSION_KEY && (key.length === VERSION_KEY.length || key === '__proto__')) return false;
  return params._meta[VERSION_KEY] === FIRST_MODERN_VERSION;
}

/** May be false where a header's Base64 does stand for the text, but is never true where it does not. */
type IsEncoding = (raw: string, text: string) => boolean;

function isWrittenAs(value: unknown, field: Field | undefined, isEncoding: IsEncoding): value is HeaderValue {
  if (typeof value !== 'string') return isMirrorable(value) && field === String(value);
  return field === value ? isVerbatim(value) : typeof field === 'string' && isEncoding(field, value);
}

/**
 * Nearly every request is a modern `tools/call` with its headers just as a client library writes them, and
 * seeing that takes half the time of applying the rules. It refuses nothing: undefined leaves it to them.
 */
export function passUsualCall(
  fields: Fields,
  { message, text }: ParsedBody,
  findPlan: FindPlan,
  isEncoding: IsEncoding,
): Verdict | undefined {
  if (!isUsualEnvelope(message)) return undefined;
  const { name, arguments: args } = message.params;
  const plan =
    typeof name === 'string' &&
    findField(fields, VERSION) === FIRST_MODERN_VERSION &&
    findField(fields, METHOD) === 'tools/call' &&
    findPlan(name, 'tools');
  if (!plan || !isObject(args)) return undefined;
  const named = findField(fields, NAME);
  if (plan.hasPlainName ? named !== name : !isWrittenAs(name, named, isEncoding)) return undefined;

  // The keys that may imitate a mirrored one. Those of the mirrored arguments are taken off again.
  let suspects = 0;
  for (const key in args) if (isSuspect(key, plan.argumentFilter)) suspects++;
  const params = new Map<string, HeaderValue>();
  for (const mirror of plan.mirrors) {
    const { param, key } = mirror;
    if (param === undefined) continue;
    const field = findField(fields, mirror);
    const value = key ? (Object.hasOwn(args, key) ? args[key] : undefined) : valueAt(message, mirror.path);
    if (field === undefined && value === undefined) continue;
    // The text of a number may have digits that were rounded away.
    if (!isWrittenAs(value, field, isEncoding) || (text !== undefined && typeof value === 'number'))
      return undefined;
    params.set(param, value);
    if (key) suspects--;
  }
  const scan = text === undefined ? undefined : scanText(text, keyTreeOf(plan));
  if ((suspects > 0 || scan?.repeated.size) && findAmbiguities(message, plan, scan).size > 0)
    return undefined;
  return { ok: true, verified: true, params };
}
