import { decodeHeaderValue, encodeHeaderValue } from 'mcp-headers';
import type { HeaderPairs } from '../io/live-target.js';
import type { WireRequest } from './send.js';

/** A request to send. What must become of it is for core to say. */
export interface ProbeCase {
  readonly name: string;
  readonly request: WireRequest;
  /** Set where the specification is silent although core's rule for the outcome is not a choice. */
  readonly isChoice?: boolean;
}

export type Variant = readonly [name: string, request: WireRequest, level?: 'choice'];

export const LEGACY_VERSION = '2025-11-25';

export const wrap = (payload: string) => `=?base64?${payload}?=`;
export const base64 = (text: string, encoding: BufferEncoding = 'utf8') =>
  Buffer.from(text, encoding).toString('base64');

export function named(subject: string, variants: Variant[]): ProbeCase[] {
  return variants.map(([name, request, level]) => ({
    name: `${subject}: ${name}`,
    request,
    isChoice: level === 'choice',
  }));
}

/** Makes requests that have these lines in place of the header's own. */
export function replacer({ headers, body }: WireRequest, header: string, spelling = header) {
  const others = headers.filter(([name]) => name !== header);
  return (...values: string[]): WireRequest => ({
    body,
    headers: [...others, ...(values.map((value) => [spelling, value]) as HeaderPairs)],
  });
}

/** What can go wrong with any header. `other` is a well-formed value that means something else. */
export function commonVariants(request: WireRequest, header: string, other: string): Variant[] {
  const sent = request.headers.find(([name]) => name === header)?.[1] ?? '';
  const decoded = decodeHeaderValue(sent);
  const text = decoded.ok ? decoded.value : sent;
  const sending = replacer(request, header);
  const variants: Variant[] = [
    ['missing', sending()],
    ['different', sending(other)],
    ['name in lower case', replacer(request, header, header.toLowerCase())(sent)],
    ['name in upper case', replacer(request, header, header.toUpperCase())(sent)],
    ['padded with blanks', sending(` \t${sent} \t`)],
    ['raw non-ASCII byte added', sending(`${sent}\xe9`)],
    ['control character added', sending(`${sent}\x01x`)],
    ['repeated', sending(sent, sent)],
    ['repeated, the right one first', sending(sent, other)],
    ['repeated, the right one last', sending(other, sent)],
  ];
  if (text.toUpperCase() !== text)
    variants.push(['value in upper case', sending(encodeHeaderValue(text.toUpperCase()))]);
  if (!/^Mcp-(?:Name|Param-)/.test(header))
    return [...variants, ['Base64, which it does not allow', sending(wrap(base64(text))), 'choice']];
  return [
    ...variants,
    ['Base64', sending(wrap(base64(text)))],
    ['Base64 of a different value', sending(wrap(base64(other)))],
    ['Base64 with a stray character', sending(wrap(`!${base64(text)}`))],
    [
      'Base64 with wrong padding',
      sending(wrap(base64(text).endsWith('=') ? base64(text).replaceAll('=', '') : `${base64(text)}=`)),
    ],
    ['Base64 with an upper-case prefix', sending(`=?BASE64?${base64(text)}?=`)],
  ];
}

/** A request with this text before the first `key` of its body, as no JSON value could be written. */
export function withMember(request: WireRequest, key: string, member: string): WireRequest {
  return { ...request, body: request.body.replace(`"${key}":`, (own) => `${member},${own}`) };
}

/** The same message as a client of an earlier revision would send it, with these headers. */
export function asLegacy({ body }: WireRequest, headers: HeaderPairs): WireRequest {
  const message = JSON.parse(body) as { params: object };
  const legacy = JSON.stringify({ ...message, params: { ...message.params, _meta: undefined } });
  return {
    headers: [
      ['MCP-Protocol-Version', LEGACY_VERSION],
      ...headers.filter(([name]) => name !== 'MCP-Protocol-Version'),
    ],
    body: legacy,
  };
}
