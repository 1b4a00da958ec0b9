import { type Annotation, decodeHeaderValue, encodeHeaderValue } from 'mcp-headers';
import type { HeaderPairs } from '../io/live-target.js';
import { Call, correctRequest, message } from './call.js';
import type { WireRequest } from './send.js';

/** A request to send. What must become of it is for core to say. */
export interface ProbeCase {
  readonly name: string;
  readonly request: WireRequest;
  /** Set where the specification is silent although core's rule for the outcome is not a choice. */
  readonly isChoice?: boolean;
}

type Variant = readonly [name: string, request: WireRequest, level?: 'choice'];

const wrap = (payload: string) => `=?base64?${payload}?=`;
const base64 = (text: string, encoding: BufferEncoding = 'utf8') =>
  Buffer.from(text, encoding).toString('base64');

function named(subject: string, variants: Variant[]): ProbeCase[] {
  return variants.map(([name, request, level]) => ({
    name: `${subject}: ${name}`,
    request,
    isChoice: level === 'choice',
  }));
}

/** Makes requests that have these lines in place of the header's own. */
function replacer({ headers, body }: WireRequest, header: string, spelling = header) {
  const others = headers.filter(([name]) => name !== header);
  return (...values: string[]): WireRequest => ({
    body,
    headers: [...others, ...(values.map((value) => [spelling, value]) as HeaderPairs)],
  });
}

/** What can go wrong with any header. `other` is a well-formed value that means something else. */
function commonVariants(request: WireRequest, header: string, other: string): Variant[] {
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

/** Makes a call whose argument is `value` and whose header has these lines. */
type Mirroring = (value: unknown, ...lines: string[]) => WireRequest;

function stringVariants(call: Mirroring): Variant[] {
  const encoded = (value: string) => call(value, encodeHeaderValue(value));
  return [
    ['non-ASCII in Base64', encoded('Zürich 世界')],
    ['raw Latin-1', call('Zürich', 'Zürich')],
    ['raw UTF-8', call('Zürich', Buffer.from('Zürich').toString('latin1'))],
    ['percent-encoded', call('Zürich', 'Z%C3%BCrich')],
    ['Base64 of bytes that are not UTF-8', call('Z\uFFFDrich', wrap(base64('Zürich', 'latin1')))],
    ['Base64 with a byte order mark added', call('probe', wrap(base64('\uFEFFprobe')))],
    ['Base64 with stray trailing bits', call('A', wrap('QR==')), 'choice'],
    ['outer spaces in Base64', encoded(' probe ')],
    ['outer spaces lost', call(' probe ', 'probe')],
    ['value that looks like Base64, encoded', encoded(wrap('SGk='))],
    ['value that looks like Base64, as it is', call(wrap('SGk='), wrap('SGk='))],
    ['empty string in Base64', encoded('')],
    ['empty string, empty header', call('', '')],
    ['empty string, no header', call('')],
  ];
}

function integerVariants(call: Mirroring, value: number): Variant[] {
  return [
    ['with .0', call(value, `${value}.0`), 'choice'],
    ['with a fraction', call(value, `${value}.5`)],
    ['with a fraction that rounds away', call(value, `${value}.00000000000000001`), 'choice'],
    ['with an exponent', call(value, `${value}e0`), 'choice'],
    ['followed by text', call(value, `${value}x`)],
    ['zero, no header', call(0)],
    ['unsafe integer', call(2 ** 53, String(2 ** 53))],
    ['unsafe integer, no header', call(2 ** 53)],
  ];
}

function booleanVariants(call: Mirroring, value: boolean): Variant[] {
  return [
    ['capitalised', call(value, value ? 'True' : 'False')],
    ['as a digit', call(value, String(Number(value)))],
    ['false, no header', call(false)],
  ];
}

function annotationCases(base: Call, annotation: Annotation): ProbeCase[] {
  const { header, path } = annotation;
  const value = base.argument(annotation) as string | number | boolean;
  const right = base.with(annotation, value).request;
  const call: Mirroring = (argument, ...lines) => ({
    ...replacer(right, header)(...lines),
    body: JSON.stringify(base.with(annotation, argument).message),
  });
  const sent = encodeHeaderValue(value);
  let other: typeof value;
  let ofType: Variant[];
  if (typeof value === 'string') [other, ofType] = [`${value}x`, stringVariants(call)];
  else if (typeof value === 'number')
    [other, ofType] = [value > 0 ? value - 1 : value + 1, integerVariants(call, value)];
  else [other, ofType] = [!value, booleanVariants(call, value)];

  const marker = 'mcp-headers: repeated key';
  const twice = `${JSON.stringify(other)},${JSON.stringify(path.at(-1))}:${JSON.stringify(value)}`;
  return named(header, [
    ...commonVariants(right, header, encodeHeaderValue(other)),
    ...ofType,
    ['no argument, no header', call(undefined)],
    ['null argument, no header', call(null)],
    ['header without an argument', call(undefined, sent)],
    ['header with a null argument', call(null, sent)],
    ['array argument, no header', call([value])],
    ['key repeated in the body', { ...right, body: call(marker).body.replace(`"${marker}"`, () => twice) }],
  ]);
}

/** Every body here is a `tools/list`, and every `Mcp-Method` names a listing. */
export function listingCases(): ProbeCase[] {
  const request = correctRequest(message('tools/list', {}));
  return [
    ...named('MCP-Protocol-Version', commonVariants(request, 'MCP-Protocol-Version', '2025-11-25')),
    ...named('Mcp-Method', commonVariants(request, 'Mcp-Method', 'prompts/list')),
    ...named('Mcp-Name', [
      ['on a method that has no name', replacer(request, 'Mcp-Name')('probe'), 'choice'],
    ]),
  ];
}

/** Every body here calls the one tool. */
export function callCases(call: Call): ProbeCase[] {
  const { request, tool } = call;
  const withMethod = replacer(request, 'Mcp-Method');
  const undeclared = replacer(request, 'Mcp-Param-Mcp-Headers-Probe');
  return [
    ...named('Mcp-Method', [
      ['missing on a call', withMethod()],
      ['a listing on a call', withMethod('tools/list')],
    ]),
    ...named('Mcp-Name', commonVariants(request, 'Mcp-Name', 'mcp-headers-no-such-tool')),
    ...named('undeclared Mcp-Param', [
      ['plain', undeclared('probe')],
      ['malformed Base64', undeclared(wrap('!')), 'choice'],
    ]),
    ...tool.annotations.flatMap((annotation) => annotationCases(call, annotation)),
  ];
}
