import type { Annotation } from 'mcp-headers';
import { byName, forEachLine, headerValue, isMirrorable, tryParse } from 'mcp-headers/internal';
import { type Gap, hasName, isMirroredName, type Losses } from '../exchange.js';
import { loggedLosses } from '../losses.js';
import { addFields, type LogField, type RecordFields } from './fields.js';
import { headerList } from './header-list.js';
import { LogKey, squash } from './log-key.js';

export interface LoggedHeaders {
  readonly headers: string[];
  readonly losses: Losses;
  /** The object that held them, if they came as one list. */
  readonly parent?: LogKey | undefined;
}

const CAPTURE_RAW = 'capture the traffic itself, with tshark or mitmproxy';

const REFUSED: Gap = {
  message:
    'the logged headers agree, yet the answer was 400; a log may hide or join repeated lines, and hide empty ones',
  hint: CAPTURE_RAW,
};

const squashed = byName(squash);

/** A log's keys have lost the separators in a name, so the tool says how it is spelt. */
function respell(headers: string[], declared: readonly Annotation[]): string[] {
  if (declared.length === 0) return headers;
  const spellings = new Map(declared.map(({ header }) => [squashed(header), header]));
  return headers.map((text, index) => (index % 2 === 0 && spellings.get(squashed(text))) || text);
}

/** A log that picks its fields proves nothing about a header for which it has no key. */
function pickedLosses(
  headers: string[],
  hasKey: (name: string) => boolean,
  status: number | undefined,
): Losses {
  const { ofHeader, ofProblem } = loggedLosses(headers);
  return {
    ofHeader(mirrored, lines) {
      const { header, value } = mirrored;
      if (!hasKey(squashed(header))) {
        const hint = `name its key with --map ${header}=KEY, or log it (for nginx, see mcp-headers nginx-log-format)`;
        return { message: `the log has no key that is known to hold ${header}`, hint };
      }
      const isUnclear = (value === '' || value === '-') && lines().length === 0;
      return isUnclear
        ? { message: `the log shows an empty and an absent ${header} alike`, hint: CAPTURE_RAW }
        : ofHeader?.(mirrored, lines);
    },
    ofProblem,
    ofSuccess: status === 400 ? REFUSED : undefined,
    respell,
  };
}

/** A gateway may log what it read in the body under a like name, so a key that says "header" counts first. */
const rankOf = byName((words) => (/header|http|request|mcp-/.test(words) ? 1 : 0));
const rank = ({ isMapped, words }: LogKey) => (isMapped ? 2 : rankOf(words));

/** `mcp_name` and `mcp_version` may as well describe the server. */
function isCredible({ key, value }: LogField, picked: LogField[]): boolean {
  // A value of a shape that is not understood must not pass for an absent header.
  if (Array.isArray(value) && !value.every(isMirrorable)) return false;
  if (key.isMapped || key.words.includes('protocol')) return true;
  if (key.header === 'mcp-protocol-version')
    return typeof value !== 'string' || /^(?:\d{4}-|-?$)/.test(value);
  return key.header !== 'mcp-name' || rank(key) > 0 || picked.length > 1;
}

function linesOf({ key, value }: LogField): unknown[] {
  // Some exporters write an array of lines as text.
  const listed =
    typeof value === 'string' && value.startsWith('["') && key.words.includes('header')
      ? tryParse(value)
      : value;
  return Array.isArray(listed) ? listed : [value];
}

function fromPicked({ picked, status }: RecordFields): LoggedHeaders | undefined {
  const best = new Map<string, LogField>();
  for (const field of picked) {
    if (field.value === '' || !isCredible(field, picked)) continue;
    const name = squashed(field.key.header);
    const rival = best.get(name);
    if (!rival || rank(field.key) > rank(rival.key)) best.set(name, field);
  }
  let empty: Set<string> | undefined;
  const emptyKeys = () =>
    (empty ??= new Set(
      picked
        .filter((field) => field.value === '' && isCredible(field, picked))
        .map(({ key }) => squashed(key.header)),
    ));
  if (best.size === 0 && emptyKeys().size === 0) return undefined;
  const headers: string[] = [];
  for (const field of best.values())
    for (const line of linesOf(field))
      if (isMirrorable(line) && line !== '-') headers.push(field.key.header, String(line));
  return {
    headers,
    losses: pickedLosses(headers, (name) => best.has(name) || emptyKeys().has(name), status),
  };
}

/** Loggers write all headers under these names. Under others, such as `RequestHeaders`, some write a choice. */
function isWhole({ words, parent }: LogKey, headers: string[]): boolean {
  const has = (name: string) => headerValue(headers, name) !== undefined;
  if (!/(?:^|\.)(?:multi-value-|raw-)?headers$/.test(words))
    return has('content-type') && ['host', 'accept', 'user-agent', 'content-length'].some(has);
  return !parent?.parent || has('content-type') || hasName(headers, isMirroredName);
}

/** The request's headers, from a list of them or from single keys. Undefined if the record shows none. */
export function loggedHeaders(fields: RecordFields): LoggedHeaders | undefined {
  const lists: { key: LogKey; headers: string[]; isMirrored: boolean }[] = [];
  for (const { key, value } of fields.lists) {
    const headers = headerList(value);
    // These keep repeated lines, which the `headers` beside them do not.
    if (headers)
      lists[/multi|raw/.test(key.words) ? 'unshift' : 'push']({
        key,
        headers,
        isMirrored: hasName(headers, isMirroredName),
      });
    else addFields(fields, key, value);
  }
  const mirrored = lists.find(({ isMirrored }) => isMirrored);
  const list = mirrored ?? lists[0];
  const whole = list &&
    isWhole(list.key, list.headers) && {
      headers: list.headers,
      losses: loggedLosses(list.headers),
      parent: list.key.parent,
    };
  if (whole && mirrored && !fields.picked.some(({ key }) => key.isMapped)) return whole;
  for (const { key, headers } of mirrored ? [mirrored] : lists) {
    const lines = new Map<LogKey, string[]>();
    forEachLine(headers, (value, name) => {
      const child = key.child(name);
      if (child.header) lines.set(child, [...(lines.get(child) ?? []).slice(-9), value]);
    });
    for (const [child, value] of lines) fields.picked.push({ key: child, value });
  }
  return fromPicked(fields) ?? (whole || undefined);
}

/** For a record that shows a request and none of its headers. */
export function noLoggedHeaders(): LoggedHeaders {
  return { headers: [], losses: pickedLosses([], () => false, undefined) };
}
