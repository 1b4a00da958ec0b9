import { decodeHeaderValue, type Problem } from 'mcp-headers';
import { isMirrorable, isObject, isParamHeader, quote, schemaKeys, valueAt } from 'mcp-headers/internal';
import { HIDDEN, maskUri } from '../io/secrets.js';
import { looksSensitive } from '../tools/sensitive.js';

/** A header's lines and the body's value, as they may be printed. */
export interface Concealed {
  readonly lines: readonly string[];
  readonly value: unknown;
  /** Whether anything was taken out. */
  readonly isMasked: boolean;
}

const LITERAL = /"(?:[^"\\]|\\.)*"…?|(?<=has )-?\d[\d.e+-]*(?= at )/g;

/** Whether a header mirrors an argument that `lint` calls sensitive. */
export function isSensitive(header: string, path: readonly string[] = [], inputSchema?: unknown): boolean {
  if (!isParamHeader(header)) return false;
  const argument = path.slice(2);
  const schema = argument.length > 0 && valueAt(inputSchema, schemaKeys(argument));
  return looksSensitive(header.slice('Mcp-Param-'.length), argument, isObject(schema) ? schema : {});
}

/** What a line may stand for, also if it was encoded in a wrong way. */
function readingsOf(line: string): string[] {
  const payload = /^(?:=\?[\w?-]{1,10}\?)?([^?]*)/.exec(line.trim())?.[1] ?? '';
  return [
    Buffer.from(payload, 'base64').toString(),
    new URLSearchParams(`a=${line.replaceAll('&', '%26')}`).get('a') ?? '',
  ];
}

function maskLine(line: string, mirrorsASecret: boolean): string {
  const masked = maskUri(line.trim());
  if (masked !== line.trim()) return masked;
  if (line.includes('://')) return line;
  return mirrorsASecret || readingsOf(line).some((text) => text.includes('://') && maskUri(text) !== text)
    ? HIDDEN
    : line;
}

export function conceal(lines: readonly string[], value: unknown, isSecret: boolean): Concealed {
  if (isSecret)
    return { lines: lines.map(() => HIDDEN), value: isMirrorable(value) ? HIDDEN : value, isMasked: true };
  const shown = typeof value === 'string' ? maskUri(value) : value;
  const masked = lines.map((line) => maskLine(line, shown !== value));
  return {
    lines: masked,
    value: shown,
    isMasked: shown !== value || masked.some((line, at) => line !== lines[at]),
  };
}

function difference(line: string, value: unknown, isSecret: boolean): string {
  const decoded = decodeHeaderValue(line);
  const [sent, held] = [decoded.ok ? decoded.value : line, String(value)];
  let at = 0;
  while (at < sent.length && sent[at] === held[at]) at++;
  const same = held.slice(0, at);
  const key = /[?&;]([\w.-]{1,40})=[^&;]*$/.exec(same.slice(-2000))?.[1];
  if (!isSecret && key) return `they differ in the value of "${key}"`;
  if (!isSecret && same.includes('://') && at <= held.lastIndexOf('@'))
    return 'they differ in the credentials';
  return `they have ${sent.length} and ${held.length} characters, and differ from character ${at + 1}`;
}

/** Core's message without the secrets that it quotes, and with how the two sides differ. */
export function concealMessage(
  { rule, message }: Problem,
  lines: readonly string[],
  value: unknown,
  isSecret: boolean,
): string {
  const shown = conceal(lines, value, isSecret);
  if (!shown.isMasked || rule === 'body-ambiguous') return message;
  const masked = message.replace(LITERAL, (literal, at: number) => {
    if (message.endsWith(' at ', at)) return literal;
    return quote(message.endsWith('has ', at) ? shown.value : (shown.lines[0] ?? HIDDEN));
  });
  return rule === 'header-mismatch' ? `${masked}; ${difference(lines[0] ?? '', value, isSecret)}` : masked;
}
