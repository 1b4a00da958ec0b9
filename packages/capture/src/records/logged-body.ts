import { asString, dig, headerValue, isObject, tryParse } from 'mcp-headers/internal';
import { isAnswer } from '../http/rpc-messages.js';
import { isRpcMessage, type RecordFields } from './fields.js';
import type { LoggedHeaders } from './logged-headers.js';

const NAMES_THE_REQUEST = /(?:^|[^a-z])(?:req|request|post)[^a-z]/;

/** How nearly every client starts a request. */
const REQUEST_START = /^\{"jsonrpc":"2.0","id":[^,]{1,50},"method"/;

export function isRpc(value: unknown): boolean {
  return isRpcMessage(Array.isArray(value) ? value[0] : value);
}

/** Text, bytes or a value. Loggers write an empty string or a dash for a body that they did not read. */
function contentOf(value: unknown): unknown {
  if (typeof value === 'string') {
    if (/^(?:ey|ew|W3)[\w+/]+={0,2}$/.test(value)) return Buffer.from(value, 'base64');
    return value === '' || value === '-' ? undefined : value;
  }
  // This is what `JSON.stringify` makes of a Buffer.
  const bytes = dig(value, 'type') === 'Buffer' && dig(value, 'data');
  return Array.isArray(bytes) && bytes.every(Number.isInteger) ? Buffer.from(bytes) : (value ?? undefined);
}

/** Text that was cut short still shows what it is by its start. */
function holdsRpc(content: unknown): boolean {
  const text = Buffer.isBuffer(content) ? content.toString() : content;
  if (typeof text !== 'string') return isRpc(text);
  return /^\s*\[?\s*\{\s*"jsonrpc"/.test(text) || (/^\s*[{[]/.test(text) && isRpc(tryParse(text)));
}

function holdsAnswer(content: unknown): boolean {
  return typeof content === 'string'
    ? !content.includes('"method"') && /"(?:result|error)"/.test(content)
    : isAnswer(content);
}

/** The request's JSON-RPC message wherever it is, or else what is named as its body. */
export function loggedBody({ bodies, others }: RecordFields, logged: LoggedHeaders | undefined): unknown {
  const mapped = bodies.find(({ key }) => key.isMapped);
  if (mapped) return contentOf(mapped.value);
  for (const { key, value } of others.length > 0 ? [...bodies, ...others] : bodies) {
    if (typeof value === 'string' && REQUEST_START.test(value) && !key.isOfResponse) return value;
    const content = key.isOfResponse ? undefined : contentOf(value);
    // Some formats wrap a body with its size or type.
    const isWrapped =
      key.role === 'body' && isObject(content) && !Buffer.isBuffer(content) && !isRpc(content);
    const found = (isWrapped ? Object.values(content).map(contentOf) : [content]).find(holdsRpc);
    if (found !== undefined && !holdsAnswer(found)) return found;
  }
  if (!logged) return undefined;
  // In some formats `body` is the log's own message.
  const named = bodies.find(
    ({ key }) =>
      key.parent === logged.parent ||
      NAMES_THE_REQUEST.test(key.words) ||
      (logged.parent && key.words === 'body' && logged.parent.words.startsWith('req')),
  );
  if (named?.value === '' && headerValue(logged.headers, 'content-length') === '0') return '';
  return typeof named?.value === 'number' ? undefined : contentOf(named?.value);
}

/** Whether the headers and body of a record are those of a response. */
export function describesResponse(fields: RecordFields, body: unknown): boolean {
  return (fields.isResponse && !holdsRpc(body)) || (fields.method === undefined && holdsAnswer(body));
}

/** The server's JSON-RPC answer, if the record has it. */
export function loggedAnswer({ bodies, others }: RecordFields): string | undefined {
  const answer = [...bodies, ...others].find(({ value }) => holdsAnswer(value))?.value;
  return typeof answer === 'object' ? JSON.stringify(answer) : asString(answer);
}
