import type { Problem } from 'mcp-headers';
import { asString, contentHeaders, dig, headerValue, isObject, type JsonObject } from 'mcp-headers/internal';
import { endpointOf, type Exchange, type Gap, type KeyMap, type Sink } from '../exchange.js';
import { readHarEntry } from '../formats/har.js';
import { readable } from '../http/head.js';
import { addFields, isRecordList, isRpcMessage, noFields, type RecordFields } from './fields.js';
import { headerList } from './header-list.js';
import { LogKey } from './log-key.js';
import { describesResponse, loggedAnswer, loggedBody } from './logged-body.js';
import { loggedHeaders, type LoggedHeaders, noLoggedHeaders } from './logged-headers.js';

/** Marks the lines that `mcp-headers proxy` writes. */
export const REFUSAL_FORMAT = 'mcp-headers/refusal/1';

const NO_BODY: Gap = {
  message: 'the log has no request body',
  hint: 'log the body too, or name its key with --map body=KEY; nginx logs $request_body only when it proxies one that fits client_body_buffer_size',
};

const MAX_NESTING = 16;

export interface RecordListener extends Sink {
  /** Gets text from inside a record, in which there may be more JSON. */
  text(text: string, line: number): void;
}

function fromRefusal({ headers, body, problems, inputSchema }: JsonObject, line: number): Exchange {
  const known = (Array.isArray(problems) ? (problems as unknown[]) : []).flatMap((each) => {
    const [rule, header, message] = ['rule', 'header', 'message'].map((key) => asString(dig(each, key)));
    return rule && message ? [{ rule, header, message } as Problem] : [];
  });
  return {
    line,
    endpoint: '',
    headers: headerList(headers) ?? [],
    body,
    refusal: known.length > 0 ? { problems: known, inputSchema } : undefined,
  };
}

/** A record in the documented form, but for its headers. Other JSON may use that key for anything. */
function hasOddHeaders(record: unknown, body: unknown): boolean {
  if (!isObject(record) || !record.headers || headerList(record.headers)) return false;
  return body !== undefined || Object.keys(record).length === 1;
}

/** Finds the requests in JSON records, by their structure: any log, event, trace or pasted object. */
export class RecordReader {
  private readonly root: LogKey;
  private count = 0;
  private readonly listener: RecordListener;

  constructor(listener: RecordListener, keyMap: KeyMap) {
    this.listener = listener;
    this.root = LogKey.root(keyMap);
  }

  /** `isLatin1` says that the record's bytes were not UTF-8, and were read one character for each. */
  read(record: unknown, line: number, isLatin1 = false): void {
    if (isObject(record) && record.format === REFUSAL_FORMAT)
      return this.listener.exchange(fromRefusal(record, line));
    const entries = dig(record, 'log', 'entries');
    if (Array.isArray(entries)) for (const entry of entries) readHarEntry(this.listener, entry, line);
    else this.readAt(record, line, isLatin1, 0);
  }

  private readAt(record: unknown, line: number, isLatin1: boolean, nesting: number): void {
    if (nesting > MAX_NESTING || isRpcMessage(record)) return;
    const fields = addFields(noFields(), this.root, record);
    const logged = loggedHeaders(fields);
    const body = loggedBody(fields, logged);
    if (!logged && nesting === 0 && hasOddHeaders(record, body))
      return this.listener.unreadable(line, '"headers" must be an object or a list of [name, value] pairs');
    const isHttp = fields.method !== undefined || fields.status !== undefined;
    // Headers alone, deep in an object, are a client's settings.
    const isSetting =
      !isHttp && body === undefined && logged?.parent?.parent && contentHeaders(logged.headers).length === 0;
    if (logged && !isSetting) return this.emit(fields, logged, body, line, isLatin1);
    const before = this.count;
    for (const { key, value } of [...fields.bodies, ...fields.others]) {
      if (key.isOfResponse || value === body) continue;
      if (typeof value === 'string') this.listener.text(value, line);
      else
        for (const each of isRecordList(value) ? value : [value])
          this.readAt(each, line, isLatin1, nesting + 1);
    }
    if (this.count > before || body === undefined) return;
    if (isHttp || fields.bodies.some(({ key }) => key.words.includes('req')))
      this.emit(fields, noLoggedHeaders(), body, line, isLatin1);
    else if (typeof body === 'string') this.listener.text(body, line);
  }

  private emit(
    fields: RecordFields,
    { headers, losses }: LoggedHeaders,
    body: unknown,
    line: number,
    isLatin1: boolean,
  ): void {
    this.count++;
    if ((fields.method ?? 'POST') !== 'POST' || describesResponse(fields, body)) return;
    this.listener.exchange({
      line,
      endpoint: endpointOf(fields.target ?? '/', headerValue(headers, 'host')),
      headers: isLatin1 ? headers.map(readable) : headers,
      // A body that is not UTF-8 must not be mended into one that is.
      body: isLatin1 && typeof body === 'string' ? Buffer.from(body, 'latin1') : body,
      bodyGap: NO_BODY,
      response: { status: fields.status, text: () => loggedAnswer(fields) },
      losses,
    });
  }
}
