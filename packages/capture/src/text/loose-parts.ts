import { asString, headerValue } from 'mcp-headers/internal';
import { type Gap, hasName, isMirroredName, type Sink } from '../exchange.js';
import { typedLosses } from '../losses.js';
import { isFence } from '../stream/lines.js';

/** A header in a list, a table, a code span or a copied object, too. */
const HEADER_LINE =
  /^[ \t>*|-]{0,80}[`"']?(:?[a-z][\w.-]{0,200})[`"'*]{0,3}(?:(?:[ \t]{0,80}[:|\t]|=)[ \t*]{0,80}(.*))?$/i;
const ORDINARY = /^(?:content-type|content-length|accept|host|:authority|user-agent)$/i;
const MAX_PARTS = 100;
const MAX_BLOCK_LINES = 200;

const UNPAIRED: Gap = {
  message: 'no body, or more than one, stands beside these headers',
  hint: "put each request's body straight after its headers",
};

interface Block {
  readonly line: number;
  readonly headers: string[];
  /** Whether other text, or dots, stood among or after its lines. */
  hasGap: boolean;
  isExcerpt: boolean;
}

type Part = Block | string;

function valueIn(line: string, rest: string): string {
  const text = rest.trim();
  if (line.trimStart().startsWith('|'))
    return text
      .replace(/ ?\|$/, '')
      .trim()
      .replace(/^`(.*)`$/, '$1');
  if (/^[^:]*["']\s*:/.test(line)) return text.replace(/^(["'])(.*)\1,?$/, '$2');
  return line.includes('`') ? text.replace(/^`|`$/g, '') : text;
}

/** Headers and bodies that were pasted apart, without a request line. They are joined where that is certain. */
export class LooseParts {
  private parts: Part[] = [];
  private block: Block | undefined;
  private isInResponse = false;
  /** Browsers' tools copy a name and its value on lines of their own. */
  private awaitsValue = false;
  private readonly sink: Sink;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  line(text: string, line: number): void {
    if (text.trim() === '') return;
    const [, name, rest] = HEADER_LINE.exec(text) ?? [];
    const { block, awaitsValue } = this;
    this.awaitsValue = false;
    if (block && awaitsValue && !(name && rest && name.includes('-'))) {
      block.headers[block.headers.length - 1] = text.trim();
      block.isExcerpt = true;
    } else if (name && (isMirroredName(name) || (rest && ORDINARY.test(name)))) {
      if (!this.isInResponse) this.addHeader(name, valueIn(text, rest ?? ''), line);
    } else if (/^\W*(?:the )?(?:response|request)\b[\w ]{0,20}\W*$/i.test(text)) {
      this.endBlock();
      this.isInResponse = /response/i.test(text);
    } else if (block && !(name && rest)) {
      block.hasGap = true;
      block.isExcerpt ||= /^\s*(?:\.\.\.|…)/.test(text);
      if (/^\s/.test(text) && !isFence(text)) block.headers[block.headers.length - 1] += '\n';
    }
  }

  /** Takes headers that were pasted as an object. */
  headers(headers: string[], line: number): void {
    this.endBlock();
    this.block = { line, headers, hasGap: true, isExcerpt: false };
    this.endBlock();
  }

  body(json: string): void {
    this.endBlock();
    this.isInResponse = false;
    // A trace may have any number of messages and no headers. Two of them are as unclear as more.
    if (typeof this.parts.at(-1) === 'string' && typeof this.parts.at(-2) === 'string') return;
    this.add(json);
  }

  get isEmpty(): boolean {
    return this.parts.length === 0 && !this.block;
  }

  end(): void {
    this.endBlock();
    const { parts } = this;
    this.parts = [];
    const isBody = (at: number) => typeof parts[at] === 'string';
    const isBlock = (at: number) => typeof parts[at] === 'object';
    const isBodyFirst = parts.length % 2 === 0 && parts.every((_, at) => isBody(at) === (at % 2 === 0));
    parts.forEach((block, at) => {
      if (typeof block === 'string') return;
      const isNext = !isBody(0) && !isBlock(at - 1) && !isBody(at + 2);
      const body = asString(isBodyFirst ? parts[at - 1] : isNext && parts[at + 1]);
      const { line, headers } = block;
      // Someone who copies only the MCP headers may have left some out.
      const isExcerpt = block.isExcerpt || !hasName(headers, (name) => ORDINARY.test(name));
      this.sink.exchange({
        line,
        endpoint: '',
        headers,
        body,
        bodyGap: UNPAIRED,
        losses: typedLosses(headers, body, isExcerpt),
      });
    });
  }

  private addHeader(name: string, value: string, line: number): void {
    const { block } = this;
    if (
      block &&
      (block.headers.length >= 2 * MAX_BLOCK_LINES ||
        (block.hasGap && headerValue(block.headers, name.toLowerCase()) !== undefined))
    )
      this.endBlock();
    this.block ??= { line, headers: [], hasGap: false, isExcerpt: false };
    this.block.headers.push(name, value);
    this.awaitsValue = value === '';
  }

  private endBlock(): void {
    const { block } = this;
    this.block = undefined;
    this.awaitsValue = false;
    if (block && hasName(block.headers, isMirroredName)) this.add(block);
  }

  private add(part: Part): void {
    if (this.parts.push(part) >= MAX_PARTS) this.end();
  }
}
