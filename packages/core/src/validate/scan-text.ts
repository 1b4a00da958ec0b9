import {
  BACKSLASH,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from '../json/characters.js';
import { type KeyTree, nodeAt } from '../schema/key-tree.js';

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
  readonly json: string;
  readonly root: KeyTree;
  /** The keys that occur twice in one object. */
  readonly repeated: Set<KeyTree>;
  /** The index after each key's colon. */
  readonly valueStarts: Map<KeyTree, number>;
  /** Where the object ends. */
  readonly end: number;
}

/** Scans the first object at or after `from`, in valid JSON. One pass, and other values are only skipped. */
export function scanText(json: string, root: KeyTree, from = 0): TextScan {
  const repeated = new Set<KeyTree>();
  const valueStarts = new Map<KeyTree, number>();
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
      next = current.children.get(keyAt(json, keyStart, keyEnd));
      if (!next) continue;
      if (valueStarts.has(next)) repeated.add(next);
      valueStarts.set(next, at + 1);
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
  return { json, root, repeated, valueStarts, end: at };
}

/** The number at a path of the scanned tree, as it is written. */
export function numeralAt({ json, root, valueStarts }: TextScan, path: readonly string[]): string {
  const from = valueStarts.get(nodeAt(root, path)) as number;
  return json.slice(from, skip(NUMBER, json, from)).trim();
}
