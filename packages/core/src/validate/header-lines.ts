import { toByteString } from '../json/utf8.js';
import { MAX_QUOTED, MAX_REMEMBERED_NAMES } from '../limits.js';

/** All of a request's headers: Node's flat `rawHeaders`, or Fetch `Headers`. */
export type HeaderLines = readonly string[] | Headers;

function isFlat(lines: HeaderLines): lines is readonly string[] {
  return Array.isArray(lines);
}

export function forEachLine(lines: HeaderLines, visit: (value: string, name: string) => void): void {
  if (!isFlat(lines)) return lines.forEach(visit);
  for (let at = 0; at + 1 < lines.length; at += 2) visit(lines[at + 1] as string, lines[at] as string);
}

export function toFlat(headers: Headers): string[] {
  const flat: string[] = [];
  headers.forEach((value, name) => flat.push(name, value));
  return flat;
}

export function toPairs(lines: HeaderLines): [name: string, value: string][] {
  const pairs: [string, string][] = [];
  forEachLine(lines, (value, name) => pairs.push([name, value]));
  return pairs;
}

/** The value of any header. Repeated lines are joined, as `Headers` joins them. */
export function headerValue(lines: HeaderLines, lowerCaseName: string): string | undefined {
  if (!isFlat(lines)) return lines.get(lowerCaseName) ?? undefined;
  let joined: string | undefined;
  for (let at = 0; at + 1 < lines.length; at += 2) {
    const name = lines[at] as string;
    if (name.length !== lowerCaseName.length || name.toLowerCase() !== lowerCaseName) continue;
    joined = joined === undefined ? lines[at + 1] : `${joined}, ${lines[at + 1]}`;
  }
  return joined;
}

/** For headers that were decoded as UTF-8: the raw `Mcp-Name` of a legacy request is taken by its bytes. */
export function withNameAsBytes(lines: HeaderLines): string[] {
  const flat: string[] = [];
  forEachLine(lines, (value, name) =>
    flat.push(name, /^mcp-name$/i.test(name) ? toByteString(value.toWellFormed()) : value),
  );
  return flat;
}

/** Remembers what `compute` says of a name. Requests repeat the same few, and the limit holds if they do not. */
export function byName<Value>(compute: (name: string) => Value): (name: string) => Value {
  const known = new Map<string, Value>();
  return (name) => {
    let value = known.get(name);
    if (value !== undefined) return value;
    value = compute(name);
    if (known.size >= MAX_REMEMBERED_NAMES) known.clear();
    if (name.length <= MAX_QUOTED) known.set(name, value);
    return value;
  };
}
