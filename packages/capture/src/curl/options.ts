import { parseArgs } from 'node:util';
import { addHeaderLine, endpointOf, type Exchange, type Gap } from '../exchange.js';
import { placeholderLosses } from '../losses.js';
import { type ShellCommand, VARIABLE } from './shell.js';

const DATA = new Set(['data', 'data-ascii', 'data-binary', 'data-raw', 'json']);

/** The options that take a value, so that the value is not taken for the URL, nor its letters for options. */
const VALUED = `header:H data:d data-ascii data-binary data-raw data-urlencode json request:X url config:K form:F
  upload-file:T user-agent:A referer:e user:u cookie:b cookie-jar:c output:o dump-header:D proxy:x write-out:w
  max-time:m cert:E range:r key cacert resolve connect-to connect-timeout retry oauth2-bearer trace trace-ascii unix-socket`;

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
  /** Undefined for a piece that the command does not show. */
  data: (string | undefined)[];
}

function addHeader(transfer: Transfer, line: string): void {
  // `Name;` sends an empty header, and `Name:` sends none.
  if (line.startsWith('@') || line.split(':', 1)[0]?.includes(VARIABLE)) transfer.hasHiddenHeaders = true;
  else if (/^[^:;]+;\s*$/.test(line)) transfer.headers.push(line.slice(0, line.indexOf(';')), '');
  else if (!/^[^:]+:\s*$/.test(line)) addHeaderLine(transfer.headers, line);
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
  else if (name === 'config') transfer.hasHiddenHeaders = true;
  else if (name === 'upload-file' || name === 'data-urlencode') transfer.data.push(undefined);
  else if (DATA.has(name) && (name === 'data-raw' || !value.startsWith('@'))) transfer.data.push(value);
  else if (DATA.has(name)) transfer.data.push(value === '@-' ? input : undefined);
}

function toExchange(
  { method, url = '', headers, data, hasHiddenHeaders }: Transfer,
  line: number,
  separator: string,
): Exchange[] {
  if ((method ?? (data.length > 0 ? 'POST' : 'GET')) !== 'POST') return [];
  const body = data.includes(undefined) ? undefined : data.join(separator);
  const isTemplate = hasHiddenHeaders || [body, ...headers].some((text) => text?.includes(VARIABLE));
  const losses = isTemplate ? placeholderLosses(body, hasHiddenHeaders) : undefined;
  return [{ line, endpoint: endpointOf(url), headers, body, bodyGap: BODY_ELSEWHERE, losses }];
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
      addOption(transfer, token.name, token.value ?? '', input);
    }
  }
  // Pieces of --json are joined as they are, those of --data with an ampersand.
  return transfers.flatMap((each) => toExchange(each, line, words.includes('--json') ? '' : '&'));
}
