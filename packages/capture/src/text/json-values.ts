import { evaluate, parse } from '@humanwhocodes/momoa';
import { tryParse } from 'mcp-headers/internal';
import { MAX_RECORD_BYTES, type Sink, TOO_LARGE } from '../exchange.js';
import { isRpcMessage } from '../records/fields.js';
import { JsonNesting } from '../stream/json-nesting.js';
import { isFence } from '../stream/lines.js';

export interface ValueListener extends Pick<Sink, 'unreadable'> {
  value(value: unknown, text: string, line: number): void;
}

const OPENING = /\{\s*(?:["']|[\w$]{1,100}\s*:|$)/g;
/** After a brace at the end of a line: anything else is a block of code. */
const FIRST_MEMBER = /^\s*(?:["'}]|\/[/*])|^\s+[\w$]{1,100}\s*:/;
const NAMES_A_HEADER = /mcp[-_]?(?:method|name|protocol|param)[\w-]{0,100}\\?["']?\s*:/i;
const MAX_LITERAL = 1 << 20;

/** JavaScript's and Python's way to write an object, as in a call of `fetch` or what `console.log` prints. */
function parseLiteral(text: string): unknown {
  // nginx without escape=json writes bytes in this way, and a literal would make characters of them.
  if (text.length > MAX_LITERAL || text.includes('\\x') || !/mcp|jsonrpc/i.test(text)) return undefined;
  try {
    const json5 = text.replace(/JSON\.stringify\((\{[^]*\})\s*\)/, '$1');
    return evaluate(parse(json5, { mode: 'json5' }));
  } catch {
    return undefined;
  }
}

interface OpenValue {
  readonly line: number;
  readonly lines: string[];
  readonly nesting: JsonNesting;
  size: number;
}

/** Finds the JSON objects in lines of text, whatever stands around them. A broken one costs only itself. */
export class JsonValues {
  private open: OpenValue | undefined;
  private hasSeenLog = false;
  private readonly listener: ValueListener;

  constructor(listener: ValueListener) {
    this.listener = listener;
  }

  get isOpen(): boolean {
    return this.open !== undefined;
  }

  /** Takes a line that ends in one whole object, as most lines of a log do. */
  takeLogLine(text: string, line: number): boolean {
    const start = this.open || !text.endsWith('}') ? -1 : text.indexOf('{');
    if (start < 0 || (start > 0 && /curl|^\s*(?:#|\/\/|-)/.test(text.slice(0, start)))) return false;
    const json = text.slice(start);
    const value = tryParse(json);
    if (value === undefined) return false;
    this.hasSeenLog ||= !isRpcMessage(value);
    this.listener.value(value, json, line);
    return true;
  }

  /** Reports a line that is the end of a record, as the first of a rotated or tailed log may be. */
  takeTail(text: string, line: number): boolean {
    const isTail =
      !this.open && text.endsWith('}') && /mcp[-_](?:method|name)":/i.test(text.split('{', 1)[0] as string);
    if (isTail) this.reportBroken(text, line);
    return isTail;
  }

  /** Whether the line was, in part, JSON. */
  line(text: string, line: number): boolean {
    const rest = this.continueWith(text);
    return (rest !== undefined && this.search(rest, line)) || rest !== text;
  }

  /** Gives up a value that never closed. The lines that it took in may be records of their own. */
  end(): void {
    const { open } = this;
    if (!open) return;
    this.open = undefined;
    this.reportBroken(open.lines.join('\n'), open.line, open.size > MAX_RECORD_BYTES);
    open.lines.forEach((text, index) => {
      if (index === 0 || /^[\s"']/.test(text) || this.takeLogLine(text, open.line + index)) return;
      if (text.includes('{"')) this.reportBroken(text, open.line + index);
    });
  }

  /** Returns what of the line is not part of the open value. */
  private continueWith(text: string): string | undefined {
    const { open } = this;
    if (!open) return text;
    const last = open.lines.at(-1)?.trimEnd() ?? '';
    if (open.lines.length === 1 && last === '{' && text.trim() !== '' && !FIRST_MEMBER.test(text))
      this.open = undefined;
    else if (isFence(text) || open.size > MAX_RECORD_BYTES || (text.startsWith('{') && /[^,:[]$/.test(last)))
      this.end();
    if (!this.open) return text;
    const end = open.nesting.until(0, `${text}\n`);
    open.lines.push(end < 0 ? text : text.slice(0, end));
    open.size += text.length + 1;
    if (end < 0) return undefined;
    this.open = undefined;
    this.close(open.lines.join('\n'), open.line);
    return text.slice(end);
  }

  private search(text: string, line: number): boolean {
    if (/^\s*(?:#|\/\/)/.test(text)) return false;
    let at = 0;
    for (;;) {
      OPENING.lastIndex = at;
      const start = OPENING.exec(text)?.index;
      if (start === undefined) return at > 0;
      const nesting = new JsonNesting();
      at = nesting.until(0, text, start);
      if (at < 0) {
        nesting.until(0, '\n');
        this.open = { line, lines: [text.slice(start)], nesting, size: text.length };
        return true;
      }
      this.close(text.slice(start, at), line);
    }
  }

  private close(text: string, line: number): void {
    const value = tryParse(text);
    if (value !== undefined) return this.listener.value(value, text, line);
    const literal = parseLiteral(text);
    if (literal === undefined) this.reportBroken(text, line);
    else this.listener.value(literal, JSON.stringify(literal), line);
  }

  /** Other broken JSON is none of our business. */
  private reportBroken(text: string, line: number, isTooLarge = false): void {
    if (
      !(this.hasSeenLog && text.startsWith('{"')) &&
      !NAMES_A_HEADER.test(text) &&
      !/"request_body"|^\{\s*"headers"/.test(text)
    )
      return;
    const advice = text.includes('\\x22') ? '; nginx needs escape=json in its log_format' : ', or is cut off';
    const what = text.startsWith('{\n') ? 'the record that starts here' : 'the line';
    this.listener.unreadable(
      line,
      isTooLarge ? `${what} is ${TOO_LARGE}, or is cut off` : `${what} is not valid JSON${advice}`,
    );
  }
}
