import { asString, type JsonObject, tryParse } from 'mcp-headers/internal';

const QUOTED = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
const PAIR = new RegExp(String.raw`(?<=^|\s)([\w.-]{1,200})=(${QUOTED}|\S*)`, 'g');

/** A line of `key=value` pairs as a record, if a key names a mirrored header. */
export function pairsIn(line: string): JsonObject | undefined {
  if (!/mcp[-_.]?(?:method|protocol|param)[\w.-]{0,100}=/i.test(line)) return undefined;
  const pairs = Array.from(line.matchAll(PAIR), ([, key, value = '']) => [
    key,
    (value.startsWith('"') && tryParse(value)) || value.replace(/^""$/, ''),
  ]);
  return pairs.length > 1 ? (Object.fromEntries(pairs) as JsonObject) : undefined;
}

/** The JSON that a line holds as a JSON string. */
export function escapedJsonIn(line: string): string | undefined {
  const at = line.indexOf('{\\"');
  if (at < 0 || line.lastIndexOf('{"', at) >= 0) return undefined;
  const literal = new RegExp(QUOTED, 'y');
  literal.lastIndex = Math.max(line.lastIndexOf('"', at), 0);
  return asString(tryParse(literal.exec(line)?.[0] ?? ''));
}
