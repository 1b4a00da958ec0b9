import { escapeUnits } from 'mcp-headers/internal';

// Control and format characters, and what a CI runner takes for a command: `::` first, or anywhere `##[`, `##vso[` and the like.
const UNSAFE = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]|#(?=#\w{0,20}\[)|:(?=:)(?<=^\s*:)/gu;
const MAY_BE_UNSAFE = /[^ -"$-~]|::/;

/** Text that stays text, on one line, in a terminal, a CI log or XML. Applied to JSON, it keeps the value. */
export function printable(text: string): string {
  return MAY_BE_UNSAFE.test(text) ? text.replace(UNSAFE, escapeUnits) : text;
}

export function shorten(text: string, length = 100): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** One word for bash or zsh, whose bytes are those of `text` in `encoding`. */
export function shellQuote(text: string, encoding: 'utf8' | 'latin1' = 'utf8'): string {
  if (/^[\w./:@-]+$/.test(text)) return text;
  if (/^[ -~]*$/.test(text) && printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  const bytes = Buffer.from(text, encoding).toString('latin1');
  return `$'${bytes.replace(/[^ -~]|['\\#]/g, (byte) => `\\x${byte.charCodeAt(0).toString(16).padStart(2, '0')}`)}'`;
}
