import { readable, REFUSAL_FORMAT } from '@mcp-headers/capture';
import { extractHeaders, mirroredValues, type Refusal } from 'mcp-headers';
import { calledName, isObject, type JsonObject, outlineOf, type PlannedOutcome } from 'mcp-headers/internal';
import { HIDDEN } from '../io/secrets.js';
import { shorten } from '../io/text.js';
import { conceal, concealMessage, isSensitive } from '../report/conceal.js';
import { toJson } from '../report/json.js';

const MAX_VALUE = 1000;
const MAX_LINES = 5;
const MAX_LOGGED = 50;

function loggedValue(value: unknown): unknown {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? [] : {};
  return typeof value === 'string' ? shorten(value, MAX_VALUE) : value;
}

function setAt(root: JsonObject, path: readonly string[], value: unknown): void {
  const parent = path
    .slice(0, -1)
    .reduce((object, key) => (object[key] ??= Object.create(null)) as JsonObject, root);
  parent[path.at(-1) as string] = value;
}

/** One line for `mcp-headers check`: the mirrored headers and values, concealed, and nothing else of the request. */
export function refusalLine(
  lines: readonly string[],
  refusal: Refusal,
  { message, plan, reply }: PlannedOutcome,
): string {
  const inputSchema = plan && outlineOf(plan);
  const sent = extractHeaders(lines);
  const mirrors = mirroredValues(
    isObject(message) ? message : {},
    plan && { name: calledName(message) ?? '', inputSchema },
  );
  const evidence = new Map(
    mirrors.map(({ header, path, value }) => {
      const isSecret = isSensitive(header, path, inputSchema);
      return [
        header,
        { path, value, isSecret, lines: sent[header.toLowerCase()]?.lines.slice(0, MAX_LINES) ?? [] },
      ];
    }),
  );
  const headers: [string, string][] = [];
  const body: JsonObject = { jsonrpc: '2.0', id: refusal.response.id };
  for (const [header, { path, value, isSecret, lines }] of evidence) {
    const shown = conceal(lines, value, isSecret);
    for (const line of shown.lines) headers.push([header, shorten(readable(line), MAX_VALUE)]);
    if (value !== undefined) setAt(body, path, loggedValue(shown.value));
  }
  // Their names may show a misspelling, but nothing says that their values are fit for a log.
  const known = new Set(mirrors.map(({ header }) => header.toLowerCase()));
  for (const name of Object.keys(sent)
    .filter((each) => !known.has(each))
    .slice(0, MAX_LOGGED))
    headers.push([shorten(name), HIDDEN]);
  const problems = refusal.problems.slice(0, MAX_LOGGED).map((problem) => {
    const {
      lines = [],
      value,
      isSecret = problem.rule === 'argument-not-mirrorable',
    } = evidence.get(problem.header ?? '') ?? {};
    return { ...problem, message: concealMessage(problem, lines, value, isSecret) };
  });
  const outcome = reply ? { status: reply.status } : { forwarded: true };
  return toJson({
    format: REFUSAL_FORMAT,
    time: new Date(),
    ...outcome,
    problems,
    headers,
    body,
    inputSchema,
  });
}
