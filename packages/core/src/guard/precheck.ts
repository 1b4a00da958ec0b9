import { isModern } from '../validate/era.js';
import { contentHeaders, indexFields, toFields } from '../validate/header-input.js';
import { type HeaderLines, headerValue } from '../validate/header-lines.js';
import type { Policy } from '../validate/judge.js';
import type { Incoming, ReadFailure } from './guard-types.js';

const OTHER_CHARSET = /charset\s*=(?!\s*"?utf-?8"?\s*(?:[;,]|$))/i;

/** Whether the headers announce a body. */
export function announcesBody(headers: HeaderLines): boolean {
  return (
    Number(headerValue(headers, 'content-length')) > 0 ||
    headerValue(headers, 'transfer-encoding') !== undefined
  );
}

/** For a request that is not a POST. A handler may not look at the method. */
export function needsCheck(incoming: Incoming): boolean {
  const { headers } = incoming;
  return (
    indexFields(toFields(headers)).size > 0 && (announcesBody(headers) || incoming.mayHaveBody?.() === true)
  );
}

/** A legacy request without mirrored headers claims nothing that another reading of its body could belie. */
export function claimsNothing(headers: HeaderLines): boolean {
  const fields = toFields(headers);
  return !isModern(fields, undefined) && contentHeaders(fields).length === 0;
}

function isEncoded(headers: HeaderLines): boolean {
  const encoding = headerValue(headers, 'content-encoding');
  return !!encoding && encoding.toLowerCase() !== 'identity';
}

/** A parser leaves no count of the bytes, so a value is measured as compact JSON. */
function sizeOf(body: unknown): number {
  if (ArrayBuffer.isView(body)) return body.byteLength;
  try {
    return new TextEncoder().encode(typeof body === 'string' ? body : JSON.stringify(body)).length;
  } catch {
    // It is nested too deeply to write out.
    return Infinity;
  }
}

/** What speaks against a body before it is parsed. */
export function precheck(
  { headers, parsedBody, isDecoded }: Incoming,
  limit: number,
  { labels }: Policy,
): ReadFailure | undefined {
  const length = Number(headerValue(headers, 'content-length'));
  if (length > limit) return 'body-too-large';
  if (parsedBody !== undefined) {
    const isMeasured = length >= 0 && !isEncoded(headers);
    return isMeasured || sizeOf(parsedBody) <= limit ? undefined : 'body-too-large';
  }
  // What follows the guard might inflate or decode the bytes into another message than the one that was checked.
  if (!isDecoded && isEncoded(headers)) return 'body-encoded';
  const isOtherCharset = OTHER_CHARSET.test(headerValue(headers, 'content-type') ?? '');
  return isOtherCharset && (labels || !claimsNothing(headers)) ? 'body-encoded' : undefined;
}
