import { type Exchange, MAX_RECORD_BYTES, type Sink, TOO_LARGE } from '../exchange.js';
import { countLines } from '../stream/lines.js';
import { curlRequests } from './options.js';
import { curlCommands } from './shell.js';

/** Asking the parser after every line whether the command is over would be quadratic. */
const MAX_CHECKS = 8;
/** The time that `parseArgs` takes grows with the square of this. */
const MAX_WORDS = 25_000;

const OTHER_METHOD = /^(?:--get|-[a-z]*G[a-z]*|(?:-X)?(?:GET|DELETE|PUT|PATCH))$/;
const WINDOWS_LINE = /^[^\n]*(?: \^"| \^\n)/;
/** A doubled quote, a %VARIABLE%, or PowerShell's escaped quote, all of which bash would read otherwise. */
const WINDOWS_WORD = /\{""|%[a-z_]\w{2,99}%|'\{ ?\\"|`"/i;

/** The lines of a curl command, gathered from a terminal or a script. */
export class PastedCommand {
  private readonly line: number;
  private text: string;
  private checks = 0;
  private isPowerShell = false;
  /** Whether the last line ended with a backslash. */
  continues = false;

  constructor(firstLine: string, line: number) {
    this.line = line;
    this.text = '';
    this.add(firstLine);
  }

  add(line: string): void {
    // Blank lines, and blanks after a backslash, come from pasting; bash would end the command there.
    let trimmed = line.trimEnd();
    if (trimmed === '') return;
    // PowerShell continues a line with a backtick, and quotes plain text as bash does.
    if (trimmed.endsWith(' `')) {
      trimmed = `${trimmed.slice(0, -1)}\\`;
      this.isPowerShell = true;
    }
    this.continues = trimmed.endsWith('\\');
    if (this.text.length <= MAX_RECORD_BYTES) this.text += `${trimmed}\n`;
  }

  /** Whether no quote is open, so that a line of JSON is output and not the command's body. */
  isOver(): boolean {
    return (
      !this.continues &&
      this.checks++ < MAX_CHECKS &&
      curlCommands(this.text).every(({ complete }) => complete)
    );
  }

  requests(sink: Sink): Exchange[] {
    const unreadable = (message: string): Exchange[] => {
      if (/mcp|jsonrpc/i.test(this.text)) sink.unreadable(this.line, message);
      return [];
    };
    if (this.text.length > MAX_RECORD_BYTES) return unreadable(`the command is ${TOO_LARGE}`);
    if (
      WINDOWS_LINE.test(this.text) ||
      ((this.isPowerShell || /^curl\.exe/i.test(this.text)) && WINDOWS_WORD.test(this.text))
    ) {
      return unreadable('this command is for cmd.exe or PowerShell; use "Copy as cURL (bash)"');
    }
    let line = this.line;
    let counted = 0;
    const commands = curlCommands(this.text);
    if (commands.some(({ typeset }) => typeset)) {
      return unreadable('the command has a no-break space, a curly quote or a long dash; type plain ones');
    }
    if (this.continues || commands.some(({ complete }) => !complete)) {
      return unreadable('the curl command is cut off, or has an unclosed quote');
    }
    if (commands.some(({ words }) => words.length > MAX_WORDS)) {
      return unreadable(`the curl command has more than the limit of ${MAX_WORDS} words`);
    }
    const requests = commands.flatMap((command) => {
      line += countLines(this.text, counted, command.offset);
      counted = command.offset;
      return curlRequests(command, line);
    });
    // A GET or a preflight has no use for Mcp-Method.
    if (requests.length > 0 || !/['"]mcp-method:|['"]\{\s*\\?"jsonrpc/i.test(this.text)) return requests;
    if (commands.some(({ words }) => words.some((word) => OTHER_METHOD.test(word)))) return [];
    return unreadable(
      'the command sends no POST; is it cut off, or is a backslash missing at the end of a line?',
    );
  }
}
