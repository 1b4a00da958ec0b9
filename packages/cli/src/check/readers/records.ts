import { isUtf8 } from 'node:buffer';
import { asString, isObject, tryParse } from '../../json.js';
import { endpointOf, type Gap, headerValue, type Reader, type Sink } from '../exchange.js';
import { jsonObjectReader } from '../json-objects.js';
import { lineReader } from '../lines.js';
import { headerList } from './header-list.js';
import { fromNginxRecord, isNginxRecord } from './nginx-record.js';

const NO_BODY: Gap = { message: 'the record has no "body"', hint: 'log the body too, as JSON text' };

function readRecord(sink: Sink, record: unknown, line: number): void {
  if (!isObject(record)) return sink.fault(line, 'the record is not a JSON object');
  if (!('headers' in record)) {
    if (isNginxRecord(record)) {
      const exchange = fromNginxRecord(record, line);
      if (exchange) sink.exchange(exchange);
    } else if ('body' in record || 'jsonrpc' in record) {
      sink.fault(line, 'the record has no "headers"; expected { "headers": …, "body": … }');
    }
    return;
  }
  const headers = headerList(record.headers);
  if (!headers) return sink.fault(line, '"headers" must be an object or a list of [name, value] pairs');
  if (/^(?:GET|DELETE|OPTIONS|HEAD|PUT|PATCH)$/i.test(asString(record.method) ?? '')) return;
  const endpoint = endpointOf(asString(record.url) ?? '/', headerValue(headers, 'host'));
  sink.exchange({ line, endpoint, headers, body: record.body ?? undefined, bodyGap: NO_BODY });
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
export function createLinesReader(sink: Sink, firstLine: number): Reader {
  const line = (bytes: Buffer, number: number) => {
    const text = bytes.toString();
    const record = tryParse(text);
    if (record !== undefined)
      return readRecord(sink, text.includes('\uFFFD') ? withBodyBytes(record, bytes) : record, number);
    if (/^\s*(?:$|#|\/\/|```)/.test(text)) return;
    const advice = text.includes('\\x22') ? '; nginx needs escape=json in its log_format' : ', or is cut off';
    sink.fault(number, `the line is not valid JSON${advice}`);
  };
  return lineReader(sink, { line }, firstLine);
}

/** Records that span lines, one after another (depth 0) or in an array (depth 1). */
export function createObjectsReader(sink: Sink, firstLine: number, depth: number): Reader {
  return jsonObjectReader(sink, depth, firstLine, (record, line) => readRecord(sink, record, line));
}
