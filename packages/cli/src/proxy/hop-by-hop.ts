import { byName, forEachLine, headerValue } from 'mcp-headers/internal';

const HOP_BY_HOP =
  /^(?:connection|keep-alive|proxy-(?:connection|authenticate|authorization)|te|trailer|transfer-encoding|upgrade|expect)$/i;
/** Naming one of these in `Connection` must not take it from a gateway or the server. */
const ALWAYS_SENT = /^(?:host|origin|content-type|content-length|x-forwarded-for|mcp-.*)$/;

const isHopByHop = byName((name) => HOP_BY_HOP.test(name));

const namedBy = byName((connection) =>
  connection
    .toLowerCase()
    .split(',')
    .map((name) => name.trim())
    .filter((name) => !ALWAYS_SENT.test(name) && !HOP_BY_HOP.test(name)),
);

/** The header lines that are meant for the next hop too, as a flat list. */
export function endToEnd(lines: readonly string[]): string[] {
  const named = namedBy(headerValue(lines, 'connection') ?? 'keep-alive');
  const kept: string[] = [];
  forEachLine(lines, (value, name) => {
    if (!isHopByHop(name) && !(named.length > 0 && named.includes(name.toLowerCase())))
      kept.push(name, value);
  });
  return kept;
}

/** Puts one line in place of all that a header has. */
export function withHeader(lines: readonly string[], name: string, value: string): string[] {
  const kept: string[] = [];
  const lowerCase = name.toLowerCase();
  forEachLine(lines, (own, other) => {
    if (other.length !== name.length || other.toLowerCase() !== lowerCase) kept.push(other, own);
  });
  kept.push(name, value);
  return kept;
}
