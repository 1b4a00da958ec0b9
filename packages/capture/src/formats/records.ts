import { isUtf8 } from 'node:buffer';
import { isObject, tryParse } from 'mcp-headers/internal';
import type { Reader, Sink } from '../exchange.js';
import { findLoggedRequest, readHeaderRecord } from '../records/header-record.js';
import { fromNginxRecord, isNginxRecord } from '../records/nginx-record.js';
import { endOfJson } from '../stream/json-nesting.js';
import { jsonObjectReader } from '../stream/json-objects.js';
import { lineReader } from '../stream/lines.js';
import type { Format } from './format.js';

function readRecord(sink: Sink, record: unknown, line: number): void {
  if (!isObject(record)) return sink.unreadable(line, 'the record is not a JSON object');
  if ('headers' in record) return readHeaderRecord(sink, record, line);
  if (isNginxRecord(record)) {
    const exchange = fromNginxRecord(record, line);
    return exchange && sink.exchange(exchange);
  }
  const request = findLoggedRequest(record);
  if (request) readHeaderRecord(sink, request, line);
  else if ('body' in record || 'jsonrpc' in record)
    sink.unreadable(line, 'the record has no "headers"; expected { "headers": …, "body": … }');
}

/** nginx writes bytes as they came, and a body that is not UTF-8 must not be mended into one that is. */
function withBodyBytes(record: unknown, line: Buffer): unknown {
  if (!isObject(record) || !record.request_body || isUtf8(line)) return record;
  const { request_body } = tryParse(line.toString('latin1')) as { request_body: unknown };
  return typeof request_body === 'string'
    ? { ...record, request_body: Buffer.from(request_body, 'latin1') }
    : record;
}

/** JSON Lines, where a broken line costs only itself. */
function createLinesReader(sink: Sink, firstLine: number): Reader {
  const line = (bytes: Buffer, number: number) => {
    const text = bytes.toString();
    const record = tryParse(text);
    if (record !== undefined)
      return readRecord(sink, text.includes('\uFFFD') ? withBodyBytes(record, bytes) : record, number);
    if (/^\s*(?:$|#|\/\/|```)/.test(text)) return;
    const advice = text.includes('\\x22') ? '; nginx needs escape=json in its log_format' : ', or is cut off';
    sink.unreadable(number, `the line is not valid JSON${advice}`);
  };
  return lineReader(sink, { line }, firstLine);
}

export const records: Format = {
  find: (head) => head.search(/^[ \t]*(?:\{\s*["}]|\[\s*[{\]])/m),
  hasResponses: false,
  isJson: true,
  open(sink, { text, line }) {
    const [first = '', second = '{'] = text
      .trimStart()
      .split('\n')
      .filter((each) => each.trim() !== '');
    if (first.startsWith('{') && (endOfJson(first) === first.trimEnd().length || second.startsWith('{')))
      return createLinesReader(sink, line);
    return jsonObjectReader(sink, first.startsWith('[') ? 1 : 0, line, (record, at) =>
      readRecord(sink, record, at),
    );
  },
};
