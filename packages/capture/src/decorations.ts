import { HEAD_BYTES } from './formats/format.js';
import { findFormat } from './formats/list.js';
import { findStartLine } from './http/start-line.js';
import { COLOUR, withoutColours } from './stream/colours.js';
import { countLines } from './stream/lines.js';
import { type Chunks, peek } from './stream/peek.js';

/** Takes one kind of decoration off a text in which a line end comes before each line. */
type Cleaner = (text: string) => string;

const COLOURED_START = new RegExp(`^[^:'"]*${COLOUR}`);
const COLOURED_NAME = new RegExp(
  String.raw`^[<> \t]{0,80}(?:mcp[\w-]{0,200}${COLOUR}|(?:${COLOUR}){1,9}(?:mcp|"))`,
  'im',
);

const COMPOSE_OR_KUBECTL = String.raw`\w[\w.-]{0,99} {1,99}\| ?|\[pod/\S{1,200}\] `;
const TIME = String.raw`\d{4}-\d\d-\d\dT[\d:.]{8,18}(?:Z|[+-]\d\d:?\d\d) (?:std(?:out|err) F )?`;
const SYSLOG = String.raw`(?:[A-Z][a-z]{2} [ \d]\d [\d:]{8} |${TIME})\w[\w.-]{0,99} \w[\w./-]{0,99}(?:\[\d{1,9}\])?: `;
const LOG_PREFIXES = new RegExp(
  String.raw`\n(?:(?:${COMPOSE_OR_KUBECTL})(?:${TIME})?|${SYSLOG}|${TIME})`,
  'g',
);

// Whatever coloured a value would have coloured the name too, so a code after a plain name was sent.
const COLOUR_OR_PLAIN_HEADER = new RegExp(
  String.raw`(?<=\n[<> \t]{0,80})(mcp-[\w-]{1,200}:[^\n]{0,200})|${COLOUR}`,
  'gi',
);
const COLOURED_PREFIX = new RegExp(String.raw`\n(?:${COLOUR}){1,3}([^\n\x1b]{1,200})(?:${COLOUR}){1,3}`, 'g');

const withoutHighlights: Cleaner = (text) => text.replace(COLOUR_OR_PLAIN_HEADER, '$1');
const withPlainPrefixes: Cleaner = (text) => text.replace(COLOURED_PREFIX, '\n$1');
const withoutLogPrefixes: Cleaner = (text) => text.replace(LOG_PREFIXES, '\n');
const withoutQuoteMarks: Cleaner = (text) => text.replace(/\n> ?/g, '\n');

/** `curl -v` starts lines with ">" too, but not all of them, and never a body, a time or a command. */
function isQuoted(head: string): boolean {
  const quote = head.slice(head.indexOf('\n>'));
  return /\n> ?(?:[>{[=]|\d\d:\d\d:|(?:[$+] )?curl )/.test(quote) && !/\n[^>\r\n]/.test(quote);
}

/** Any other text before a request line, if the line below has it too but for its digits: a number, a logger's name. */
function repeatedPrefix([first = '', second = '']: string[]): Cleaner | undefined {
  const prefix = first.slice(0, findStartLine(first, 0)?.start ?? 0);
  if (!/^.{0,200}\S\s+$/.test(prefix)) return undefined;
  const shape = prefix
    .trim()
    .replace(/[^\w ]/g, '\\$&')
    .replace(/\d+/g, '\\d{1,20}')
    .replace(/ +/g, ' {1,20}');
  const pattern = new RegExp(
    `\\n {0,20}${shape}(?:[ \\t]{1,${prefix.length - prefix.trimEnd().length}}|(?=\\r?\\n))`,
    'g',
  );
  return `\n${second}`.search(pattern) === 0 ? (text) => text.replace(pattern, '\n') : undefined;
}

/** A selection often starts after the first line's indent, so the lines below count too. */
function indentOf([first = '', ...rest]: string[]): string | undefined {
  const lines = /^[ \t]/.test(first) ? [first] : rest.filter((line) => line.trim() !== '');
  const indents = lines.map((line) => /^[ \t]{0,80}/.exec(line)?.[0] ?? '');
  return indents.sort((a, b) => a.length - b.length)[0];
}

/**
 * What a terminal, log or document added to a capture, judged by the line on which the capture starts.
 * A colour code further on may have been sent in a header's value, and has to reach the rules.
 */
function findCleaners(head: string): Cleaner[] {
  if (isQuoted(head)) return [withoutQuoteMarks];
  const plain = withoutLogPrefixes(withoutColours(head));
  const found = findFormat(plain);
  if (!found) return [];
  const above = countLines(plain, 0, found.offset);
  const plainLines = plain.split('\n').slice(above);
  const lineOf = (text: string) => text.split('\n', above + 1)[above] ?? '';
  const indent = !/^\s*[{[]/.test(plainLines[0] ?? '') && indentOf(plainLines);
  const ofPrefix =
    withoutColours(lineOf(head)) === plainLines[0] ? [] : [withPlainPrefixes, withoutLogPrefixes];
  const rest = ofPrefix.reduce((text, clean) => clean(text), head);
  const isHighlighted = COLOURED_START.test(lineOf(rest)) || COLOURED_NAME.test(rest);
  const cleaners = isHighlighted ? [withoutHighlights, ...ofPrefix] : ofPrefix;
  const other = repeatedPrefix(plainLines);
  if (other) cleaners.push(other);
  else if (indent) cleaners.push((text) => text.replaceAll(`\n${indent}`, '\n'));
  return cleaners;
}

/** A line's prefix or a colour code that the next chunk may complete. */
const UNFINISHED = new RegExp(String.raw`(?:\n[^\n]{0,512}|\x1b[[\d;]{0,40})$`);

/** A capture without the colours, prefixes and indent that it got on its way here. Line numbers stay. */
export async function* withoutDecorations(chunks: Chunks): Chunks {
  const [head, all] = await peek(chunks, HEAD_BYTES);
  let held = '\n';
  const cleaners = findCleaners(held + head.toString('latin1', 0, HEAD_BYTES));
  if (cleaners.length === 0) return yield* all;
  let added = held.length;
  const clean = (text: string) => {
    const cleaned = cleaners.reduce((each, cleaner) => cleaner(each), text).slice(added);
    if (text !== '') added = 0;
    return Buffer.from(cleaned, 'latin1');
  };
  try {
    for await (const chunk of all) {
      const text = held + chunk.toString('latin1');
      held = UNFINISHED.exec(text.slice(-1024))?.[0] ?? '';
      yield clean(text.slice(0, text.length - held.length));
    }
  } finally {
    // Also what came before a fault in the stream is worth reading.
    yield clean(held);
  }
}
