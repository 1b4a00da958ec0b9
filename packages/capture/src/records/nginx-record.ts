import type { Annotation } from 'mcp-headers';
import { asNumber, asString, type JsonObject } from 'mcp-headers/internal';
import type { Exchange, Gap, Losses } from '../exchange.js';

const LOG_MORE = 'mcp-headers nginx-log-format --tools FILE prints a log_format with all that is needed';
const CAPTURE_RAW = 'capture the traffic itself, with tshark or mitmproxy';

const NO_BODY: Gap = {
  message: 'the log has no request body',
  hint: 'nginx logs $request_body only when it proxies a body that fits client_body_buffer_size; raise that',
};

const REFUSED: Gap = {
  message: 'the logged headers agree, yet the answer was 400; the log hides repeated and empty header lines',
  hint: CAPTURE_RAW,
};

const MAX_CACHED_NAMES = 1000;

function cached<Value>(compute: (key: string) => Value): (key: string) => Value {
  const cache = new Map<string, Value>();
  return (key) => {
    const value = cache.get(key) ?? compute(key);
    if (cache.size < MAX_CACHED_NAMES) cache.set(key, value);
    return value;
  };
}

// Every record has the same few names.
const variableOf = cached((header) =>
  /^[\w-]+$/.test(header) ? `http_${header.toLowerCase().replaceAll('-', '_')}` : '',
);
const headerOf = cached((key) => (key.startsWith('http_') ? key.slice(5).replaceAll('_', '-') : ''));

export function isNginxRecord(record: JsonObject): boolean {
  return 'request_body' in record || Object.keys(record).some((key) => key.startsWith('http_mcp_'));
}

/** A variable's name has `_` for both `-` and `_`. */
function respell(headers: string[], declared: readonly Annotation[]): string[] {
  const underscored = declared.filter(({ name }) => name.includes('_'));
  if (underscored.length === 0) return headers;
  const spellings = new Map(underscored.map(({ header }) => [headerOf(variableOf(header)), header]));
  return headers.map((text, index) => (index % 2 === 0 && spellings.get(text)) || text);
}

function lossesOf(record: JsonObject, status: number | undefined): Losses {
  return {
    ofHeader({ header, value }) {
      const variable = variableOf(header);
      const logged = record[variable];
      if (logged === '' && value === '') {
        return { message: `the log shows an empty and an absent ${header} alike`, hint: CAPTURE_RAW };
      }
      if (logged !== undefined) return undefined;
      if (variable) return { message: `the log does not record ${header}`, hint: LOG_MORE };
      if (value === undefined || value === null) return undefined;
      return {
        message: `nginx cannot log ${header}, and by default it drops a header of that name`,
        hint: CAPTURE_RAW,
      };
    },
    ofSuccess: status === 400 ? REFUSED : undefined,
    respell,
  };
}

/** A line of an access log with `escape=json`, whose members are named after nginx's variables. */
export function fromNginxRecord(record: JsonObject, line: number): Exchange | undefined {
  const request = asString(record.request)?.split(' ');
  if ((request?.[0] ?? record.request_method ?? 'POST') !== 'POST') return undefined;
  const headers: string[] = [];
  for (const key in record) {
    const value = record[key];
    const header = typeof value === 'string' && value !== '' && headerOf(key);
    if (header) headers.push(header, value);
  }
  const status = asNumber(record.status) || undefined;
  return {
    line,
    endpoint: (asString(record.http_host) ?? '') + (request?.[1] ?? asString(record.uri) ?? ''),
    headers,
    body: record.request_body === '-' ? undefined : record.request_body || undefined,
    bodyGap: 'request_body' in record ? NO_BODY : { ...NO_BODY, hint: LOG_MORE },
    response: { status },
    losses: lossesOf(record, status),
  };
}
