import { type Annotation, encodeHeaderValue } from 'mcp-headers';
import { Call } from './call.js';
import type { WireRequest } from './send.js';
import {
  asLegacy,
  base64,
  commonVariants,
  named,
  type ProbeCase,
  replacer,
  type Variant,
  wrap,
} from './variants.js';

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

export function annotationCases(base: Call, annotation: Annotation): ProbeCase[] {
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

  // The marker stands where the argument does, so that any text can take its place.
  const marker = 'mcp-headers: marker';
  const key = path.at(-1) as string;
  const written = (members: string, ...lines: string[]): WireRequest => {
    const request = call(marker, ...lines);
    return { ...request, body: request.body.replace(`${JSON.stringify(key)}:"${marker}"`, () => members) };
  };
  const member = (name: string, content: unknown) => `${JSON.stringify(name)}:${JSON.stringify(content)}`;
  const recased = key === key.toUpperCase() ? key.toLowerCase() : key.toUpperCase();
  if (typeof value === 'number')
    ofType.push([
      'a fraction in the body that rounds away',
      written(`${JSON.stringify(key)}:${value}.00000000000000001`, sent),
    ]);
  return named(header, [
    ...commonVariants(right, header, encodeHeaderValue(other)),
    ...ofType,
    ['no argument, no header', call(undefined)],
    ['null argument, no header', call(null)],
    ['header without an argument', call(undefined, sent)],
    ['header with a null argument', call(null, sent)],
    ['array argument, no header', call([value])],
    ['key repeated in the body', written(`${member(key, other)},${member(key, value)}`, sent)],
    ['key also in another letter case', written(`${member(key, value)},${member(recased, other)}`, sent)],
    ['key only in another letter case, no header', written(member(recased, value))],
    ['argument under __proto__, no header', written(member('__proto__', { [key]: value }))],
    ['different on a legacy request', asLegacy(right, call(value, encodeHeaderValue(other)).headers)],
  ]);
}
