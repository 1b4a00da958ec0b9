import { extractHeaders } from 'mcp-headers';
import { headerValue } from 'mcp-headers/internal';
import { addHeaderLine, CUT_OFF, endpointOf, type Exchange, type Gap } from '../exchange.js';
import type { StartLine } from '../http/start-line.js';

const NO_BODY: Gap = {
  message: 'curl -v does not print the request body',
  hint: 'paste the command above its output, or capture with curl --trace FILE',
};

function mirroredLines(headers: string[]): string {
  return JSON.stringify(
    Object.entries(extractHeaders(headers)).map(([name, each]) => [
      name,
      each?.lines.map((line) => line.trim()),
    ]),
  );
}

/** A request as `curl -v` prints it. */
export class VerboseRequest {
  readonly line: number;
  readonly start: StartLine;
  readonly headers: string[] = [];
  complete = false;

  constructor(start: StartLine, line: number) {
    this.start = start;
    this.line = line;
  }

  addLine(text: string): void {
    if (text.trim() === '') this.complete = true;
    else if (!this.complete) addHeaderLine(this.headers, text);
  }

  /** Whether this can be the output of that command: a body from another one would give a false verdict. */
  cameFrom({ headers, body, losses }: Exchange): boolean {
    if (losses?.ofHeader) return true;
    const length = headerValue(this.headers, 'content-length');
    // Pasting changes the white space of a body that has several lines.
    const lengthFits =
      typeof body !== 'string' ||
      !length ||
      body.includes('\n') ||
      Buffer.byteLength(body) === Number(length);
    return lengthFits && mirroredLines(headers) === mirroredLines(this.headers);
  }

  toExchange(command: Exchange | undefined): Exchange {
    const { line, headers, complete } = this;
    return {
      line,
      endpoint: endpointOf(this.start.target, headerValue(headers, 'host')),
      headers,
      body: complete ? command?.body : undefined,
      bodyGap: complete ? (command?.bodyGap ?? NO_BODY) : CUT_OFF,
      headCutOff: !complete,
      // The lines that curl printed are as it sent them, so only variables in the command are left to doubt.
      losses: command?.losses?.ofHeader && command.losses,
      isPreflight: this.start.method === 'OPTIONS',
    };
  }
}
