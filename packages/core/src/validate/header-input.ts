import type { Malformed } from '../codec/read-value.js';
import { isObject } from '../json/objects.js';
import { MAX_FLAT_HEADERS } from '../limits.js';
import { type Mirror, VERSION } from '../schema/mirrors.js';
import type { DecodeRule } from '../types.js';

/**
 * Pass this for `headers` on a transport that has none, such as stdio. Nothing else skips validation.
 *
 * @example
 * validateRequest(NOT_MIRRORED, message, tool); // { ok: true, verified: false, … }
 */
export const NOT_MIRRORED: unique symbol = Symbol.for('mcp-headers.NOT_MIRRORED');

export type ExtractedHeader = { readonly lines: readonly string[] } & (
  | { readonly ok: true; readonly value: string }
  | Malformed<DecodeRule | 'header-repeated'>
);

/** The mirrored headers of one request, by lower-case name. It survives JSON and `structuredClone`. */
export interface HeaderSnapshot {
  readonly [lowerCaseName: string]: ExtractedHeader | undefined;
}

type Lines = string | number | readonly string[] | null | undefined;

/** Fetch `Headers`, a `Map`, pairs, Node's `rawHeaders`, a plain object, or what `extractHeaders` returned. */
export type HeaderInput =
  | Iterable<readonly [string, Lines] | readonly string[]>
  | readonly string[]
  | Readonly<Record<string, Lines>>
  | HeaderSnapshot;

/** One line's value, or the values of a header that has several lines. */
export type Field = string | string[];

interface FetchHeaders extends Iterable<[string, string]> {
  get(name: string): string | null;
}

/** Headers ready for look-up: a short flat list of names and values, an index, or Fetch `Headers`. */
export type Fields = readonly string[] | Map<string, Field> | FetchHeaders;

// ASCII only, because `toLowerCase` would turn the Kelvin sign into "k".
const MIRRORED_NAME = /^mcp-(?:protocol-version|method|name|param-[ -~]*)$/i;

/** The same for both cases of an ASCII letter. */
function foldedCodeAt(text: string, index: number): number {
  return text.charCodeAt(index) | 0x20;
}

function mayBeMirrored(name: unknown): name is string {
  return typeof name === 'string' && name.charCodeAt(3) === 0x2d && foldedCodeAt(name, 0) === 0x6d;
}

function appendLines(flat: string[], name: string, value: unknown): void {
  if (typeof value === 'string' || typeof value === 'number') flat.push(name, `${value}`);
  else if (Array.isArray(value)) for (const line of value) appendLines(flat, name, line);
  else if (isObject(value)) appendLines(flat, name, value.lines);
}

function flatten(headers: object): readonly string[] {
  if (Array.isArray(headers) && typeof headers[0] === 'string') return headers as string[];
  const flat: string[] = [];
  if (Symbol.iterator in headers) {
    for (const [name, value] of headers as Iterable<unknown[]>) {
      if (mayBeMirrored(name)) appendLines(flat, name, value);
    }
  } else {
    for (const name in headers) {
      if (mayBeMirrored(name)) appendLines(flat, name, (headers as Record<string, unknown>)[name]);
    }
  }
  return flat;
}

function withLine(field: Field | undefined, line: string): Field {
  if (field === undefined) return line;
  if (typeof field === 'string') return [field, line];
  field.push(line);
  return field;
}

/** Every standard and `Mcp-Param-*` header, by lower-case name. */
export function indexFields(fields: Fields): Map<string, Field> {
  const flat = flatten(fields);
  const index = new Map<string, Field>();
  for (let at = 0; at + 1 < flat.length; at += 2) {
    const name = flat[at] as string;
    if (!MIRRORED_NAME.test(name)) continue;
    const lowerCase = name.toLowerCase();
    index.set(lowerCase, withLine(index.get(lowerCase), flat[at + 1] as string));
  }
  return index;
}

export function toFields(headers: HeaderInput): Fields {
  if (typeof headers !== 'object' || headers === null) {
    throw new TypeError('headers must be an object or NOT_MIRRORED');
  }
  // `instanceof` would miss the Headers of another realm or library, and a Map has `get` too.
  if (!Array.isArray(headers) && typeof (headers as { append?: unknown }).append === 'function') {
    return headers as FetchHeaders;
  }
  const flat = flatten(headers);
  return flat.length > 2 * MAX_FLAT_HEADERS ? indexFields(flat) : flat;
}

/** Comparing length and last letter before anything is lower-cased makes the search twice as fast. */
export function findField(fields: Fields, { header, lowerCase }: Mirror): Field | undefined {
  if (!Array.isArray(fields)) return (fields as Map<string, Field>).get(lowerCase) ?? undefined;
  const flat: readonly string[] = fields;
  const { length } = lowerCase;
  const lastLetter = foldedCodeAt(lowerCase, length - 1);
  let field: Field | undefined;
  for (let at = 0; at + 1 < flat.length; at += 2) {
    const name = flat[at] as string;
    if (name.length !== length || foldedCodeAt(name, length - 1) !== lastLetter) continue;
    if (
      name === header ||
      name === lowerCase ||
      (name.toLowerCase() === lowerCase && MIRRORED_NAME.test(name))
    ) {
      field = withLine(field, flat[at + 1] as string);
    }
  }
  return field;
}

/** The lower-case names of the request's `Mcp-Method`, `Mcp-Name` and `Mcp-Param-*`: all but the version. */
export function contentHeaders(fields: Fields): string[] {
  return [...indexFields(fields).keys()].filter((name) => name !== VERSION.lowerCase);
}

export function isParamHeader(name: string): boolean {
  return /^mcp-param-/i.test(name);
}
