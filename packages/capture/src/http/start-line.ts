// Captures put one message straight after another, so a start line with a version counts anywhere.
// Without one, as .http files allow, it must begin a line or follow a JSON body.
const METHOD = '(POST|GET|PUT|DELETE|PATCH|HEAD|OPTIONS|CONNECT|TRACE)';
const VERSION = String.raw`HTTP\/\d(?:\.\d)?`;
const END = String.raw`[ \t]{0,80}\r{0,2}(?:\n|$)`;
const REQUEST = String.raw`${METHOD} {1,8}(\S{1,8192}) {1,8}${VERSION}`;
const BARE_REQUEST = String.raw`${METHOD}(?<=(?:^|[\n}\]])[ \t]{0,16}[A-Z]{3,7}) {1,8}((?:\/|https?:|\{\{|localhost)[^\s"]{0,8192})`;
const RESPONSE = String.raw`${VERSION} (\d{3})(?: [^\r\n"]{0,200})?`;
const PATTERN = `(?:${REQUEST}|${BARE_REQUEST}|${RESPONSE})${END}`;

const ANYWHERE = new RegExp(PATTERN, 'gi');
const AFTER_BLANKS = new RegExp(String.raw`\s{0,80}(?:${PATTERN}|###|$)`, 'iy');

const CUT_OFF = new RegExp(String.raw`\s{0,80}(?:[A-Z]{1,7}|(?:${METHOD} |HTTP\/)[^\n"]{0,8300})$`, 'y');

/** More than the longest start line. */
export const MAX_START_LINE = 1 << 14;

export interface StartLine {
  readonly start: number;
  readonly end: number;
  readonly method: string | undefined;
  readonly target: string;
  readonly status: number | undefined;
}

/** The next request or status line that is neither commented out nor a line of `curl -v`. */
export function findStartLine(text: string, from: number): StartLine | undefined {
  ANYWHERE.lastIndex = from;
  for (let match = ANYWHERE.exec(text); match; match = ANYWHERE.exec(text)) {
    const before = text.slice(Math.max(from, match.index - 80), match.index);
    const prefix = before.slice(before.lastIndexOf('\n') + 1);
    if (/^[ \t]*(?:#|\/\/)|(?:^|[ \]])[<>] $/.test(prefix)) continue;
    return {
      start: match.index,
      end: ANYWHERE.lastIndex,
      method: (match[1] ?? match[3])?.toUpperCase(),
      target: match[2] ?? match[4] ?? '',
      status: match[5] === undefined ? undefined : Number(match[5]),
    };
  }
  return undefined;
}

/** Whether only white space lies between `at` and the next message, a separator or the end of the text. */
export function isBoundary(text: string, at: number): boolean {
  AFTER_BLANKS.lastIndex = at;
  return AFTER_BLANKS.test(text);
}

/** Whether the text ends inside a start line that begins at `at`. */
export function isCutOffStartLine(text: string, at: number): boolean {
  CUT_OFF.lastIndex = at;
  return CUT_OFF.test(text);
}

export function startsWithRequest(text: string): boolean {
  const found = findStartLine(text.slice(0, MAX_START_LINE), 0);
  return found?.start === 0 && found.method !== undefined;
}
