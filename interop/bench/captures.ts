import { answer } from './handlers.js';
import { asHttp, type Sample, samples, tools } from './workload.js';

const allVariables = Object.fromEntries(
  samples.flatMap(({ lines }) => lines.slice(6)).map(([name]) => [variable(name), '']),
);

function variable(header: string): string {
  return `http_${header.toLowerCase().replaceAll('-', '_')}`;
}

function nginxLine({ lines, text }: Sample): string {
  const logged = Object.fromEntries(lines.slice(6).map(([name, value]) => [variable(name), value]));
  const fixed = {
    time_iso8601: '2027-01-01T00:00:00+00:00',
    request_method: 'POST',
    uri: '/mcp',
    status: '200',
  };
  return `${JSON.stringify({ ...fixed, ...allVariables, ...logged, request_body: text })}\n`;
}

function harEntry({ lines, text, message }: Sample): string {
  const headers = lines.map(([name, value]) => ({ name, value }));
  const entry = {
    startedDateTime: '2027-01-01T00:00:00Z',
    request: { method: 'POST', url: 'https://mcp.example.com/mcp', headers, postData: { text } },
    response: { status: 200, headers: [], content: { text: JSON.stringify(answer(message)) } },
  };
  return `${JSON.stringify(entry, null, 2)},\n`;
}

function exchange(sample: Sample): string {
  const body = JSON.stringify(answer(sample.message));
  return `${asHttp(sample)}HTTP/1.1 200 OK\r\nContent-Length: ${body.length}\r\n\r\n${body}`;
}

const FORMS = {
  'JSON Lines': [
    '',
    ({ lines, text }) => `${JSON.stringify({ headers: Object.fromEntries(lines), body: text })}\n`,
    '',
  ],
  'nginx log': ['', nginxLine, ''],
  HAR: ['{"log":{"version":"1.2","entries":[\n', harEntry, '{}]}}'],
  'raw HTTP': ['', exchange, ''],
} satisfies Record<string, [opening: string, record: (sample: Sample) => string, closing: string]>;

export type Form = keyof typeof FORMS;

export const toolList = JSON.stringify({ tools }, null, 2);

/** The samples again and again, up to a number of requests or bytes. */
export function capture(form: Form, size: { requests: number } | { bytes: number }) {
  const [opening, record, closing] = FORMS[form];
  const block = Buffer.from(samples.map(record).join(''));
  const length = Math.ceil('bytes' in size ? size.bytes / block.length : size.requests / samples.length);
  return {
    requests: length * samples.length,
    parts: [opening, ...Array.from({ length }, () => block), closing],
  };
}
