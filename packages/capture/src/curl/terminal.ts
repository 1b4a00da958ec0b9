import { addHeaderLine, type Exchange, isOfInterest, MAX_RECORD_BYTES, type Sink } from '../exchange.js';
import { findStartLine } from '../http/start-line.js';
import { JsonNesting } from '../stream/json-nesting.js';
import { isFence } from '../stream/lines.js';
import { PastedCommand } from './pasted-command.js';
import { CURL_START, HAS_A_TARGET } from './start.js';
import { VerboseRequest } from './verbose-request.js';

// -vv puts a time and the transfer's ids before each line.
const STAMP = String.raw`(?:\d\d:\d\d:\d\d\.\d+ )?(?:\[[\dx]+-[\dx]+\] )?`;
const VERBOSE_LINE = new RegExp(String.raw`^${STAMP}(?:([<>*])(?: |$)|[{}] \[\d+ bytes data\])`);

const SHIFTED_REQUEST = /^[^#"]{1,200}> POST \S+ HTTP\/[\d.]+\s*$/;

// Standard output is buffered, so these land in the middle of a response body.
const PROGRESS_METER = /\r[ \d.kMGT:-]{72,78}/g;
const INTERRUPTION = new RegExp(
  String.raw`${STAMP}(?:[{}] \[\d+ bytes data\]|\* Connection #\d+ to host \S+ left intact|\* (?:Closing|shutting down) connection[ #\d]*)$`,
);

const COMMAND = new RegExp(String.raw`(?<![^\s|;&(/@\x60])(?=${CURL_START})${HAS_A_TARGET}`, 'i');
const NOT_A_COMMAND = /^\s*(?:["{[#']|-\S|\/\/|data:)/;
const ZSH_PROMPT = /^(?:(?:d?quote|heredocd?|cmdsubst|cmdand|cmdor|pipe) ?){1,5}> ?/;
const RESPONSE_BODY = /^(?:\{|event:|data:)/;
const ANOTHER_PART =
  /^(?:event:|data:|[^'"]{0,200}\{(?:["']|\s*$)|\s*(?:mcp-[\w-]+|content-type):|HTTP\/\d)/i;

function commandIn(line: string): string | undefined {
  const match = NOT_A_COMMAND.test(line) && !/^\[[^\]"]*\][$#]/.test(line) ? null : COMMAND.exec(line);
  if (!match) return undefined;
  const command = line.slice(match.index);
  // Markdown puts a command inside a sentence between backticks.
  return line[match.index - 1] === '`' ? command.split('`', 1)[0] : command;
}

/** curl commands, `curl -v` output, or a terminal that shows each command above its output. */
export class Terminal {
  private readonly sink: Sink;
  private command: PastedCommand | undefined;
  /** The last command's requests whose output has not come. The next is last, to be popped. */
  private commanded: Exchange[] = [];
  private request: VerboseRequest | undefined;
  private status: number | undefined;
  private responseHeaders: string[] = [];
  private output = '';
  private nesting = new JsonNesting();

  constructor(sink: Sink) {
    this.sink = sink;
  }

  /** Whether a command or a request is waiting for its output. */
  get isBusy(): boolean {
    return this.command !== undefined || this.request !== undefined || this.commanded.length > 0;
  }

  /** False for a line that is neither part of a command nor one of `curl -v`. */
  line(whole: string, number: number): boolean {
    const text = whole.includes('\r') ? whole.replace(PROGRESS_METER, '') : whole;
    if (SHIFTED_REQUEST.test(text) && VERBOSE_LINE.exec(text)?.[1] !== '>')
      this.sink.unreadable(
        number,
        'this request of curl -v has an indent or other text before its ">"; remove it',
      );
    if (this.joinsCommand(text)) return true;
    this.read(text, number, text !== whole);
    // A list in Markdown has the marks of `curl -v` too.
    return this.command !== undefined || (this.request !== undefined && VERBOSE_LINE.test(text));
  }

  end(): void {
    this.finishCommand();
    this.finishTransfers();
  }

  private joinsCommand(text: string): boolean {
    const { command } = this;
    if (!command) return false;
    const mark = VERBOSE_LINE.exec(text);
    // An interactive shell prompts for each further line with "> ".
    const isPrompt = mark?.[1] === '>' && !findStartLine(text.slice(mark[0].length), 0);
    const isNext = !command.continues && (commandIn(text) !== undefined || text.startsWith('  % Total'));
    if (!isPrompt && (mark || isNext || isFence(text) || (ANOTHER_PART.test(text) && command.isOver()))) {
      this.finishCommand();
      return false;
    }
    command.add(isPrompt ? text.slice(2) : text.replace(ZSH_PROMPT, ''));
    return true;
  }

  private read(text: string, number: number, wasInterrupted = false): void {
    const mark = VERBOSE_LINE.exec(text);
    if (mark) return this.readVerbose(mark[1], text.slice(mark[0].length), number);
    const command = commandIn(text);
    // Inside a body that never closed, only a command at the start of a line is not one of its strings.
    if (command !== undefined && (this.nesting.depth === 0 || /^(?:[^\s"]*[$+] )?curl/.test(text))) {
      this.finishTransfers();
      this.command = new PastedCommand(command, number);
    } else if (!this.isBusy) {
      return;
    } else if (/^(?:HTTP\/\d|access-control-)/i.test(text)) {
      this.readVerbose('<', text, number);
    } else if (this.nesting.depth > 0 || RESPONSE_BODY.test(text)) {
      this.readOutput(text, number, wasInterrupted);
    } else if (text === '' && !wasInterrupted) {
      this.keep('\n');
    }
  }

  /** A body has no line end of its own, so whatever curl or the shell printed next follows on its line. */
  private readOutput(text: string, number: number, wasInterrupted: boolean): void {
    const interruption = INTERRUPTION.exec(text.slice(-200))?.[0];
    const part = interruption ? text.slice(0, -interruption.length) : text + (wasInterrupted ? '' : '\n');
    const end = this.nesting.until(0, part);
    this.keep(end < 0 ? part : `${part.slice(0, end)}\n`);
    const rest = end < 0 ? '' : part.slice(end).trimEnd();
    if (rest !== '' && !RESPONSE_BODY.test(rest)) this.read(rest, number);
  }

  private keep(text: string): void {
    if (this.output.length < MAX_RECORD_BYTES) this.output += text;
  }

  private readVerbose(mark: string | undefined, text: string, number: number): void {
    const start = mark === '>' || mark === '<' ? findStartLine(text, 0) : undefined;
    if (start?.start === 0 && start.method) {
      this.finishRequest();
      this.request = new VerboseRequest(start, number);
    } else if (start?.start === 0) {
      this.status = start.status;
    } else if (mark === '<' && /^access-control-/i.test(text)) {
      addHeaderLine(this.responseHeaders, text);
    } else if (mark === '>') {
      this.request?.addLine(text);
    }
  }

  private finishCommand(): void {
    if (this.command) this.commanded = this.command.requests(this.sink).reverse();
    this.command = undefined;
  }

  private emit(exchange: Exchange): void {
    const { status, responseHeaders: headers, output } = this;
    this.sink.exchange({ ...exchange, response: { status, headers, text: () => output } });
  }

  private forgetResponse(): void {
    this.status = undefined;
    this.responseHeaders = [];
    this.output = '';
  }

  private finishRequest(): void {
    const { request } = this;
    if (request && isOfInterest(request.start.method)) {
      if (!request.complete) this.sink.unreadable(request.line, 'the request that starts here is cut off');
      const next = this.commanded.at(-1);
      const isOwn = next !== undefined && (!request.complete || request.cameFrom(next));
      this.emit(request.toExchange(isOwn ? this.commanded.pop() : undefined));
    }
    if (request) this.forgetResponse();
    this.request = undefined;
    this.nesting = new JsonNesting();
  }

  private finishTransfers(): void {
    this.finishRequest();
    if (this.commanded.length > 1) this.forgetResponse();
    for (const exchange of this.commanded.reverse()) this.emit(exchange);
    this.commanded = [];
    this.forgetResponse();
  }
}
