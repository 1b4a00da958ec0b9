import { parseArgs } from 'node:util';
import { addHeaderLine, endpointOf, type Exchange, type Gap, isOfInterest } from '../exchange.js';
import { typedLosses } from '../losses.js';
import { type ShellCommand, VARIABLE } from './shell.js';

const DATA = new Set(['data', 'data-ascii', 'data-binary', 'data-raw', 'json']);

/** The options that take a value, so that the value is not taken for the URL, nor its letters for options. */
const VALUED = `header:H data:d data-ascii data-binary data-raw data-urlencode json request:X url config:K form:F
  upload-file:T user-agent:A referer:e user:u cookie:b cookie-jar:c output:o dump-header:D proxy:x write-out:w
  max-time:m cert:E range:r key cacert resolve connect-to connect-timeout retry oauth2-bearer trace trace-ascii unix-socket
  variable url-query expand-header expand-data expand-data-raw expand-data-binary expand-json expand-url expand-request expand-variable`;

const OPTIONS = Object.fromEntries(
  VALUED.split(/\s+/).map((option) => {
    const [name, short] = option.split(':');
    return [name as string, { type: 'string' as const, ...(short && { short }) }];
  }),
);

const BODY_ELSEWHERE: Gap = {
  message: 'the command takes its body from a file or a pipe',
  hint: 'put the body in the command with --data-raw, or capture with curl --trace FILE',
};

interface Transfer {
  method?: string;
  url?: string;
  headers: string[];
  hasHiddenHeaders?: boolean;
  /** Set by `-G`, which moves the data into the URL. */
  isQuery?: boolean;
  /** Undefined for a piece that the command does not show. */
  data: (string | undefined)[];
}

function addHeader(transfer: Transfer, line: string): void {
  // `Name;` sends an empty header. `Name:` sends none, nor does any other line without a colon.
  if (line.startsWith('@') || line.split(':', 1)[0]?.includes('{{')) transfer.hasHiddenHeaders = true;
  else if (/^[^:;]+;$/.test(line)) transfer.headers.push(line.slice(0, line.indexOf(';')), '');
  else if (/^[^:]+:\s*\S/.test(line)) addHeaderLine(transfer.headers, line);
}

function addOperand(transfer: Transfer, value: string): void {
  // Beside the URL, a variable may stand for any options.
  if (transfer.url !== undefined && [transfer.url, value].includes(VARIABLE))
    transfer.hasHiddenHeaders = true;
  if (transfer.url === undefined || /^https?:\/\//i.test(value)) transfer.url = value;
}

function addOption(transfer: Transfer, name: string, value: string, input: string | undefined): void {
  if (name === 'header') addHeader(transfer, value);
  else if (name === 'user-agent') transfer.headers.push('User-Agent', value);
  else if (name === 'request') transfer.method = value.toUpperCase();
  else if (name === 'url') addOperand(transfer, value);
  else if (name === 'get' || name === 'G') transfer.isQuery = true;
  else if (name === 'config') transfer.hasHiddenHeaders = true;
  else if (name === 'upload-file' || name === 'data-urlencode') transfer.data.push(undefined);
  else if (DATA.has(name) && (name === 'data-raw' || !value.startsWith('@'))) transfer.data.push(value);
  else if (DATA.has(name)) transfer.data.push(value === '@-' ? input : undefined);
}

function toExchange(
  { method, url = '', headers, data, hasHiddenHeaders, isQuery }: Transfer,
  line: number,
  separator: string,
): Exchange[] {
  const sent = isQuery ? [] : data;
  if (!isOfInterest(method ?? (sent.length > 0 ? 'POST' : 'GET'))) return [];
  const body = sent.includes(undefined) ? undefined : sent.join(separator);
  const losses = typedLosses(headers, body, hasHiddenHeaders);
  return [
    {
      line,
      endpoint: endpointOf(url),
      headers,
      body,
      bodyGap: BODY_ELSEWHERE,
      losses,
      isPreflight: method === 'OPTIONS',
    },
  ];
}

/** The POSTs that a command would send: one, or more with `--next`. */
export function curlRequests({ words, input }: ShellCommand, line: number): Exchange[] {
  let transfer: Transfer = { headers: [], data: [] };
  const transfers = [transfer];
  for (const token of parseArgs({ args: words, options: OPTIONS, strict: false, tokens: true }).tokens) {
    if (token.kind === 'positional') {
      addOperand(transfer, token.value);
    } else if (token.kind === 'option' && (token.name === 'next' || token.name === ':')) {
      transfer = { headers: [], data: [] };
      transfers.push(transfer);
    } else if (token.kind === 'option') {
      addOption(transfer, token.name.replace(/^expand-/, ''), token.value ?? '', input);
    }
  }
  // Pieces of --json are joined as they are, those of --data with an ampersand.
  return transfers.flatMap((each) =>
    toExchange(each, line, words.some((word) => /^--(?:expand-)?json$/.test(word)) ? '' : '&'),
  );
}
