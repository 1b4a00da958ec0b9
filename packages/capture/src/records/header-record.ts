import { asString, dig, headerValue, isObject, type JsonObject } from 'mcp-headers/internal';
import { endpointOf, type Gap, type Sink } from '../exchange.js';
import { headerList } from './header-list.js';

const NO_BODY: Gap = { message: 'the record has no "body"', hint: 'log the body too, as JSON text' };

function withLowerCaseKeys(record: JsonObject): JsonObject {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key.toLowerCase(), value]));
}

/** The request in a record as other loggers write it: with capitalised keys, or one level down. */
export function findLoggedRequest(record: JsonObject): JsonObject | undefined {
  const outer = withLowerCaseKeys(record);
  if ('headers' in outer) return outer;
  return [outer.req, outer.request]
    .filter(isObject)
    .map((each): JsonObject => ({ body: outer.body, ...withLowerCaseKeys(each) }))
    .find((each) => 'headers' in each);
}

function bodyOf({ body, isBase64Encoded }: JsonObject, headers: string[]): unknown {
  if (typeof body === 'string') {
    // Loggers write an empty string for a body that they did not read.
    if (body === '' && headerValue(headers, 'content-length') !== '0') return undefined;
    return isBase64Encoded === true ? Buffer.from(body, 'base64') : body;
  }
  // This is what `JSON.stringify` makes of a Buffer.
  const bytes = dig(body, 'type') === 'Buffer' && dig(body, 'data');
  return Array.isArray(bytes) && bytes.every(Number.isInteger) ? Buffer.from(bytes) : (body ?? undefined);
}

/** A record of the form `{ "headers": …, "body": … }`. */
export function readHeaderRecord(sink: Sink, record: JsonObject, line: number): void {
  const headers = headerList(record.headers);
  if (!headers) return sink.unreadable(line, '"headers" must be an object or a list of [name, value] pairs');
  if (/^(?:GET|DELETE|OPTIONS|HEAD|PUT|PATCH)$/i.test(asString(record.method ?? record.httpMethod) ?? ''))
    return;
  const endpoint = endpointOf(asString(record.url) ?? '/', headerValue(headers, 'host'));
  sink.exchange({ line, endpoint, headers, body: bodyOf(record, headers), bodyGap: NO_BODY });
}
