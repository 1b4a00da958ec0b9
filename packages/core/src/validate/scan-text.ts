import { initialBit, type KeyTree } from '../schema/key-tree.js';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;

// A pattern reads several times faster than a loop. The bounds keep its backtracking stack small.
const STRING_CONTENT = /(?:[^"\\]+|\\.){0,999}/y;
// It passes what leaves the depth as it is: short strings, flat arrays, and the step from one object of an
// array to the next. `indexOf` is faster on a long string, and an object that holds one would be read twice.
const UP_TO_A_BRACKET =
  /[^"[\]{}]*(?:(?:"[^"\\]{0,40}"|\},\s*\{|\[[^"[\]{}]*(?:"[^"\\]{0,40}"[^"[\]{}]*){0,99}\])[^"[\]{}]*){0,999}/y;
const NUMBER = /\s*[-+.\deE]*/y;

/** Matches, perhaps with nothing, at any index, and returns where the match ends. */
function skip(pattern: RegExp, json: string, from: number): number {
  pattern.lastIndex = from;
  pattern.test(json);
  return pattern.lastIndex;
}

function closingQuote(json: string, start: number): number {
  let at = json.indexOf('"', start);
  if (json.charCodeAt(at - 1) !== BACKSLASH) return at;
  for (at = start; json.charCodeAt(at) !== QUOTE; ) at = skip(STRING_CONTENT, json, at);
  return at;
}

function keyAt(json: string, start: number, end: number): string {
  const key = json.slice(start, end);
  return key.includes('\\') ? (JSON.parse(`"${key}"`) as string) : key;
}

/** What JSON text shows of the keys of a tree, and a parsed value no longer does. */
export interface TextScan {
  /** The keys that occur twice in one object. */
  readonly repeated: Set<KeyTree> | undefined;
  /** The index after each key's colon, by the index of its node. */
  readonly valueStarts: number[];
  /** Where the object ends. */
  readonly end: number;
}

/** Scans the first object at or after `from`, in valid JSON. One pass, and other values are only skipped. */
export function scanText(json: string, root: KeyTree, from = 0): TextScan {
  let repeated: Set<KeyTree> | undefined;
  const valueStarts: number[] = [];
  const mayHaveEscapes = from > 0 || json.includes('\\');
  let current = root;
  let next: KeyTree | undefined;
  let skippedDepth = 0;
  let keyStart = 0;
  let keyEnd = 0;
  let at = json.indexOf('{', from) + 1;
  for (; at < json.length; at++) {
    if (skippedDepth > 0) at = skip(UP_TO_A_BRACKET, json, at);
    const code = json.charCodeAt(at);
    if (code === QUOTE) {
      keyStart = at + 1;
      keyEnd = at = closingQuote(json, keyStart);
    } else if (code === COLON) {
      const isWorthALook = mayHaveEscapes || current.initialBits & initialBit(json, keyStart, keyEnd);
      next = isWorthALook ? current.children.get(keyAt(json, keyStart, keyEnd)) : undefined;
      if (!next) continue;
      if (valueStarts[next.index]) (repeated ??= new Set()).add(next);
      valueStarts[next.index] = at + 1;
    } else if (code === OPEN_BRACE && skippedDepth === 0 && next) {
      current = next;
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      skippedDepth++;
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (skippedDepth > 0) skippedDepth--;
      else if (current.parent) current = current.parent;
      else break;
    }
  }
  return { repeated, valueStarts, end: at };
}

/** The number that starts at `from`, as it is written. */
export function numberAt(json: string, from: number): string {
  return json.slice(from, skip(NUMBER, json, from)).trim();
}
