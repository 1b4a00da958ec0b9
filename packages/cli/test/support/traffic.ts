import { call, sqlTool, withRegion } from '../../../core/test/support/requests.js';
import { file, report } from './cli.js';

export const TOOLS = file('sql-tools.json', [sqlTool()]);
export const US = JSON.stringify(call({ region: 'us' }));

export const headerLines = (headers) => Object.entries(headers).map((line) => line.join(': '));

/** A request as it is on the wire. */
export function http(headers = withRegion('us'), body = US, path = '/mcp') {
  const lines = [
    `POST ${path} HTTP/1.1`,
    'Host: a',
    ...headerLines(headers),
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  return `${lines.join('\r\n')}\r\n\r\n${body}`;
}

export function response(body, status = 200) {
  const json = JSON.stringify({ jsonrpc: '2.0', id: 1, ...body });
  return `HTTP/1.1 ${status} OK\r\nContent-Length: ${json.length}\r\n\r\n${json}`;
}

export const curl = (region, data = `--data-raw '${US}'`) =>
  `curl http://a/mcp ${headerLines(withRegion(region))
    .map((line) => `-H "${line}"`)
    .join(' ')} ${data}`;

export const check = (input, ...args) => report(['check', '-', '--tools', TOOLS, ...args], input);

export const verdictsOf = ({ requests }) => requests.map(({ verdict }) => verdict).join(' ');
