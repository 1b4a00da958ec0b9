/** A tree of the keys that lead to mirrored values. */
export interface WatchedKeys {
  readonly children: Map<string, WatchedKeys>;
  /** A bit for each child's length plus first character, which rules out most other keys without a look-up. */
  sieve: number;
  /** The number of the last scan that met this key, which spares each scan a set of its own. */
  seenInScan: number;
  repeatedInScan: number;
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const COLON = 0x3a;
const OPEN_BRACE = 0x7b;
const CLOSE_BRACE = 0x7d;
const OPEN_BRACKET = 0x5b;
const CLOSE_BRACKET = 0x5d;
/** As a mask, it turns the -1 of a failed search into an index past any string's end. */
const LARGEST_INDEX = 0x3fffffff;

// A pattern reads several times faster than a loop. The bounds keep its backtracking stack small.
const STRING_CONTENT = /(?:[^"\\]+|\\.){0,999}/y;
// It passes what leaves the depth as it is: short strings, flat arrays, and the step from one object of an
// array to the next. `indexOf` is faster on a long string, and an object that holds one would be read twice.
const UP_TO_A_BRACKET =
  /[^"[\]{}]*(?:(?:"[^"\\]{0,40}"|\},\s*\{|\[[^"[\]{}]*(?:"[^"\\]{0,40}"[^"[\]{}]*){0,99}\])[^"[\]{}]*){0,999}/y;

let scan = 0;

function node(): WatchedKeys {
  return { children: new Map(), sieve: 0, seenInScan: 0, repeatedInScan: 0 };
}

export function watchKeys(paths: readonly (readonly string[])[]): WatchedKeys {
  const root = node();
  for (const path of paths) {
    let parent = root;
    for (const key of path) {
      const child = parent.children.get(key) ?? node();
      parent.children.set(key, child);
      parent.sieve |= 1 << (key.length + `${key}"`.charCodeAt(0));
      parent = child;
    }
  }
  return root;
}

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

/**
 * Marks the watched keys that occur twice in one object, and says whether there are any.
 * The text must be a valid JSON object. One pass, no recursion, and unwatched values are only skipped.
 */
export function markRepeatedKeys(json: string, root: WatchedKeys): boolean {
  scan++;
  const parents: WatchedKeys[] = [];
  let current = root;
  let nextValue: WatchedKeys | undefined;
  let skippedDepth = 0;
  let keyStart = 0;
  let keyEnd = 0;
  let nextBackslash = 0;
  let found = false;
  for (let at = json.indexOf('{') + 1; at < json.length; at++) {
    if (skippedDepth > 0) at = skip(UP_TO_A_BRACKET, json, at);
    const code = json.charCodeAt(at);
    if (code === QUOTE) {
      keyStart = at + 1;
      keyEnd = at = closingQuote(json, keyStart);
    } else if (code === COLON) {
      if (nextBackslash < keyStart) nextBackslash = json.indexOf('\\', keyStart) & LARGEST_INDEX;
      if (nextBackslash < keyEnd)
        nextValue = current.children.get(JSON.parse(json.slice(keyStart - 1, at)) as string);
      else
        nextValue =
          current.sieve & (1 << (keyEnd - keyStart + json.charCodeAt(keyStart)))
            ? current.children.get(json.slice(keyStart, keyEnd))
            : undefined;
      if (!nextValue) continue;
      if (nextValue.seenInScan === scan) {
        nextValue.repeatedInScan = scan;
        found = true;
      }
      nextValue.seenInScan = scan;
    } else if (code === OPEN_BRACE && skippedDepth === 0 && nextValue) {
      parents.push(current);
      current = nextValue;
    } else if (code === OPEN_BRACE || code === OPEN_BRACKET) {
      skippedDepth++;
    } else if (code === CLOSE_BRACE || code === CLOSE_BRACKET) {
      if (skippedDepth > 0) skippedDepth--;
      else current = parents.pop() ?? root;
    }
  }
  return found;
}

/** The path up to the first key on it that the last `markRepeatedKeys` marked, if there is one. */
export function repeatedPrefix(root: WatchedKeys, path: readonly string[]): readonly string[] | undefined {
  let current: WatchedKeys | undefined = root;
  const index = path.findIndex((key) => (current = current?.children.get(key))?.repeatedInScan === scan);
  return index < 0 ? undefined : path.slice(0, index + 1);
}
