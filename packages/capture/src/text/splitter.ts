import { isUtf8 } from 'node:buffer';
import { byName, dig, HEADER_MISMATCH, isObject, type JsonObject } from 'mcp-headers/internal';
import { Terminal } from '../curl/terminal.js';
import { type Exchange, hasName, isMirroredName, type KeyMap, type Reader, type Sink } from '../exchange.js';
import { HttpFramer } from '../http/framer.js';
import { Pairing } from '../http/pairing.js';
import { findStartLine, MAX_START_LINE } from '../http/start-line.js';
import { isRpcMessage } from '../records/fields.js';
import { headerList } from '../records/header-list.js';
import { RecordReader } from '../records/read-record.js';
import { lineReader } from '../stream/lines.js';
import { JsonValues } from './json-values.js';
import { LooseParts } from './loose-parts.js';
import { escapedJsonIn, pairsIn } from './quoted.js';
import { POWERSHELL, Sightings } from './sightings.js';

const MAX_QUOTING = 4;

const isHeaderName = byName((key) =>
  /^(?::?[a-z\d]+(?:-[\w.]+)+|host|accept|authorization|origin|cookie|connection|referer)$/i.test(key),
);

/** Keys such as `Mcp-Method`, and nothing but headers beside them. */
function asHeaderObject(value: JsonObject): string[] | undefined {
  for (const key in value) if (!isHeaderName(key)) return undefined;
  const headers = headerList(value);
  return headers && hasName(headers, isMirroredName) && !hasName(headers, (name) => /body|status/i.test(name))
    ? headers
    : undefined;
}

/**
 * Splits any text into its parts: JSON values, curl commands and output, blocks of headers, and HTTP messages.
 * Lines are read one by one until a start line. From there the framer leads, and hands back what lies between.
 */
export class Splitter {
  readonly sightings = new Sightings();
  private readonly sink: Sink;
  private readonly terminal: Terminal;
  private readonly loose: LooseParts;
  private readonly json: JsonValues;
  private readonly records: RecordReader;
  private readonly pairing: Pairing;
  /** A pasted request waits for a refusal that may be pasted below it. */
  private pasted: Exchange | undefined;
  private between: Reader | undefined;
  private hasRecords = false;
  private isLatin1 = false;
  private quoting = 0;

  constructor(sink: Sink, keyMap: KeyMap) {
    this.sink = sink;
    const unreadable = sink.unreadable.bind(sink);
    const paste = (exchange: Exchange) => {
      this.release();
      this.pasted = exchange;
    };
    // Each reader may hold a request back, and those of the others came first.
    this.pairing = new Pairing({ unreadable, exchange: paste });
    const afterHttp = { unreadable, exchange: (exchange: Exchange) => (this.pairing.end(), paste(exchange)) };
    this.loose = new LooseParts(afterHttp);
    this.terminal = new Terminal(afterHttp);
    this.json = new JsonValues({
      unreadable,
      value: (value, text, line) => this.addValue(value, text, line),
    });
    const record = (exchange: Exchange) => {
      this.finishPastes();
      this.hasRecords = true;
      sink.exchange(exchange);
    };
    this.records = new RecordReader(
      { unreadable, exchange: record, text: (text, line) => this.addQuoted(text, line) },
      keyMap,
    );
  }

  reader(): Reader {
    const line = (bytes: Buffer, number: number) =>
      this.addLine(bytes, number, true) ? this.framer(number) : undefined;
    return {
      ...lineReader(this.sink, { line, end: () => this.end() }),
      sighting: () => this.sightings.mostTelling(),
    };
  }

  addValue(value: unknown, text: string, line: number): void {
    if (!isObject(value)) return;
    const headers = asHeaderObject(value);
    if (headers) return this.loose.headers(headers, line);
    if (dig(value, 'error', 'code') === HEADER_MISMATCH) return this.addRefusal(text);
    if (!isRpcMessage(value)) {
      this.sightings.add('records');
      if (!this.hasRecords) this.sightings.scan(text, line);
      return this.records.read(value, line, this.isLatin1);
    }
    this.sightings.add('bodies');
    if ('method' in value) this.loose.body(text);
  }

  end(): void {
    this.json.end();
    this.finishPastes();
    const line = this.sightings.unreadCommand;
    if (line) this.sink.unreadable(line, POWERSHELL);
  }

  /** True if HTTP starts on this line and the framer may take over. */
  private addLine(bytes: Buffer, number: number, mayStartHttp: boolean): boolean {
    const { terminal, json } = this;
    const text = bytes.toString();
    this.isLatin1 = text.includes('\uFFFD') && !isUtf8(bytes);
    if (!terminal.isBusy && json.takeLogLine(this.isLatin1 ? bytes.toString('latin1') : text, number))
      return false;
    this.isLatin1 = false;
    if (mayStartHttp && this.startsHttp(text)) return true;
    if (terminal.line(text, number)) {
      this.sightings.add('traffic');
      json.end();
      this.loose.end();
      return false;
    }
    this.sightings.scan(text, number);
    if (json.takeTail(text, number)) return false;
    const pairs = !json.isOpen && pairsIn(text);
    const escaped = !json.isOpen && escapedJsonIn(text);
    if (pairs) this.records.read(pairs, number);
    else if (escaped) this.addQuoted(escaped, number);
    else if (!json.line(text, number)) this.loose.line(text, number);
    return false;
  }

  /** A status line after a command is its output, and in a log a request line with a prefix is only a mention. */
  private startsHttp(text: string): boolean {
    const start = findStartLine(text, 0);
    if (!start || (this.hasRecords && text.slice(0, start.start).trim() !== '')) return false;
    return start.method !== undefined || (!this.terminal.isBusy && this.loose.isEmpty);
  }

  private addQuoted(text: string, line: number): void {
    if (this.quoting >= MAX_QUOTING) return;
    this.quoting++;
    const json = new JsonValues({
      unreadable: (_, message) => this.sink.unreadable(line, message),
      value: (value, part) => this.addValue(value, part, line),
    });
    for (const each of text.split('\n'))
      if (!json.takeLogLine(each, line) && !json.line(each, line)) this.loose.line(each, line);
    json.end();
    this.quoting--;
  }

  private addRefusal(text: string): void {
    this.sightings.add('refusal');
    // A command's output is the terminal's to keep.
    if (this.terminal.isBusy) return;
    this.pairing.end();
    this.loose.end();
    if (this.pasted && !this.pasted.response?.text?.())
      this.pasted.response = { status: this.pasted.response?.status, text: () => text };
  }

  private framer(firstLine: number): Reader {
    const line = (bytes: Buffer, number: number) => void this.addLine(bytes, number, false);
    let last = '';
    const framer = new HttpFramer(
      {
        unreadable: this.sink.unreadable.bind(this.sink),
        message: (message) => {
          if (this.between || message.line === firstLine) this.endBetween();
          last = '';
          this.sightings.add('traffic');
          this.pairing.add(message);
        },
        between: (text, number) => {
          if (!this.between && text.trim() === '') return;
          last = text;
          (this.between ??= lineReader(this.sink, { line }, number)).push(Buffer.from(text, 'latin1'));
        },
      },
      firstLine,
    );
    return {
      push: (chunk) => framer.push(chunk.toString('latin1')),
      end: () => {
        framer.end();
        this.endBetween();
        if (/(?:^|\n)POST(?: [^\n]*)?$/.test(last.slice(-MAX_START_LINE)))
          this.sink.unreadable(framer.line, 'the capture is cut off inside a request line');
      },
    };
  }

  private endBetween(): void {
    this.between?.end();
    this.between = undefined;
    this.json.end();
    this.terminal.end();
    this.loose.end();
  }

  private finishPastes(): void {
    this.pairing.end();
    if (this.terminal.isBusy) this.terminal.end();
    if (!this.loose.isEmpty) this.loose.end();
    this.release();
  }

  private release(): void {
    if (this.pasted) this.sink.exchange(this.pasted);
    this.pasted = undefined;
  }
}
