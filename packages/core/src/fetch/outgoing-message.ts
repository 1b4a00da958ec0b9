import { isObject, type JsonObject } from '../json/objects.js';
import { parseBody } from '../json/parse-body.js';
import { isModern } from '../validate/era.js';

/** A modern MCP message on its way out, in a form that can be sent more than once. */
export interface Outgoing {
  readonly url: string;
  readonly message: JsonObject;
  readonly headers: Headers;
  readonly signal: AbortSignal | null | undefined;
  /** Sends it as the caller asked, but for these changes. */
  readonly send: (changes: RequestInit) => Promise<Response>;
}

function isRequest(input: RequestInfo | URL): input is Request {
  return typeof input === 'object' && 'method' in input;
}

/** The body, where it can be read without disturbing a stream of the caller's. */
function bodyOf(input: RequestInfo | URL, init: RequestInit | undefined, headers: Headers) {
  const body = init?.body;
  if (typeof body === 'string' || ArrayBuffer.isView(body) || body instanceof ArrayBuffer) return body;
  if (!/^application\/json/i.test(headers.get('content-type') ?? (body as Blob | null)?.type ?? ''))
    return undefined;
  if (body instanceof Blob) return body.arrayBuffer();
  return !body && isRequest(input) && !input.bodyUsed ? input.clone().arrayBuffer() : undefined;
}

/** Undefined for all other traffic, legacy MCP included. */
export async function readOutgoing(
  baseFetch: typeof fetch,
  input: RequestInfo | URL,
  init?: RequestInit,
): Promise<Outgoing | undefined> {
  const request = isRequest(input) ? input : undefined;
  if ((init?.method ?? request?.method)?.toUpperCase() !== 'POST') return undefined;
  const headers = new Headers(init?.headers ?? request?.headers);
  const body = await bodyOf(input, init, headers);
  const { message } = parseBody(body);
  if (!body || !isObject(message) || typeof message.method !== 'string' || !isModern(headers, message)) {
    return undefined;
  }
  // Any `init` resets the referrer of a Request.
  const kept = { referrer: request?.referrer, referrerPolicy: request?.referrerPolicy };
  return {
    url: request?.url ?? (input as string | URL).toString(),
    message,
    headers,
    signal: init?.signal ?? request?.signal,
    send: (changes) => baseFetch(input, { ...kept, ...init, body: init?.body ?? body, ...changes }),
  };
}
