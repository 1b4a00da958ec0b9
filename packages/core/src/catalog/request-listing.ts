import { dig, isObject, type JsonObject, valueAt } from '../json/objects.js';
import { parseBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { MAX_LISTING_BYTES } from '../limits.js';
import { declaredVersion, type Kind, METHOD, VERSION, VERSION_KEY } from '../schema/mirrors.js';
import type { Reply } from '../types.js';
import { METHOD_NOT_FOUND, UNSUPPORTED_VERSION } from '../validate/error-codes.js';
import { type HeaderLines, toPairs } from '../validate/header-lines.js';
import { EventSplitter, isEventStream, messageIn } from './event-stream.js';
import { listAllPages, type Page } from './pages.js';

export interface ListingRequest {
  readonly method: 'POST';
  readonly headers: [name: string, value: string][];
  readonly body: string;
  readonly signal: AbortSignal;
  /** A redirect is the caller's to follow: it would take the credentials to another address. */
  readonly redirect: 'manual';
}

/** Brings a listing request to the server that the call is for. */
export type SendListing = (request: ListingRequest) => Response | PromiseLike<Response>;

/** The server would not list for this caller, and would say the same to the call. */
export class ListingRefused extends Error {
  readonly reply: Reply;

  constructor(reply: Reply) {
    super(`the server answered the listing with ${reply.status}`);
    this.reply = reply;
  }
}

const CLIENT_KEYS = [
  VERSION_KEY,
  'io.modelcontextprotocol/clientInfo',
  'io.modelcontextprotocol/clientCapabilities',
];

/** They describe the call's own body or connection, or would make a server take the listing for the call. */
const NOT_FOR_A_LISTING =
  /^(?::|mcp[-_](?:method$|name$|param[-_])|content-|if-|(?:accept|accept-encoding|connection|keep-alive|proxy-connection|te|trailer|transfer-encoding|upgrade|expect|last-event-id|(?:x-)?idempotency-key|(?:repr-)?digest)$)/i;
const NOT_FOR_A_REPLY = /^(?:content-(?:length|encoding)|transfer-encoding|connection|keep-alive)$/;

/** What a modern call says about its client. A legacy one has said it in its session. */
export function clientMeta(call: unknown): JsonObject | undefined {
  if (declaredVersion(call) === undefined) return undefined;
  return Object.fromEntries(CLIENT_KEYS.map((key) => [key, valueAt(call, ['params', '_meta', key])]));
}

function listingHeaders(lines: HeaderLines, method: string, version: unknown): [string, string][] {
  const own: [string, string][] = [
    ['Content-Type', 'application/json'],
    ['Accept', 'application/json, text/event-stream'],
    [METHOD.header, method],
  ];
  if (typeof version === 'string') own.push([VERSION.header, version]);
  const isReplaced = (name: string) => version !== undefined && name.toLowerCase() === VERSION.lowerCase;
  return [...toPairs(lines).filter(([name]) => !NOT_FOR_A_LISTING.test(name) && !isReplaced(name)), ...own];
}

/** The text of the answer. A server may keep an event stream open after it. */
async function readAnswer(
  response: Response,
  id: string,
  signal: AbortSignal,
  count: (bytes: number) => void,
): Promise<string> {
  const reader = response.body?.getReader();
  if (!reader) return '';
  const stop = () => void reader.cancel().catch(() => {});
  signal.addEventListener('abort', stop);
  const decoder = new TextDecoder();
  const events = isEventStream(response) ? new EventSplitter() : undefined;
  const isAnswer = (message: unknown) =>
    isObject(message) && !('method' in message) && (message.id ?? id) === id;
  let text = '';
  try {
    for (let done = false; !done; ) {
      signal.throwIfAborted();
      const read = await reader.read();
      done = read.done;
      count(read.value?.length ?? 0);
      const part = decoder.decode(read.value, { stream: !done });
      if (!events) text += part;
      const answer = events
        ?.push(done ? `${part}\n\n` : part)
        .map(messageIn)
        .find(isAnswer);
      if (answer) return JSON.stringify(answer);
    }
    return text;
  } finally {
    signal.removeEventListener('abort', stop);
    stop();
  }
}

function resultOf(response: Response, text: string, kind: Kind): unknown {
  const { status } = response;
  const answer = parseBody(text).message;
  const code = dig(answer, 'error', 'code');
  if (code === METHOD_NOT_FOUND) return { [kind]: [] };
  if ((status >= 300 && status < 500) || code === UNSUPPORTED_VERSION) {
    const headers = [...response.headers].filter(([name]) => !NOT_FOR_A_REPLY.test(name));
    const body = isEventStream(response) ? `data: ${text}\n\n` : text;
    throw new ListingRefused({ status, headers, body });
  }
  if (!response.ok || code !== undefined)
    throw new Error(
      `the server answered ${kind}/list with ${status}${code === undefined ? '' : ` and the error ${quote(code)}`}`,
    );
  return dig(answer, 'result');
}

/**
 * Lists as the caller would: with its credentials, era and session.
 *
 * @throws ListingRefused, or any error if the listing fails.
 */
export function requestListing(
  kind: Kind,
  lines: HeaderLines,
  _meta: JsonObject | undefined,
  send: SendListing,
  signal: AbortSignal,
): Promise<Page> {
  const method = `${kind}/list`;
  const headers = listingHeaders(lines, method, _meta?.[VERSION_KEY]);
  let bytes = 0;
  const count = (more: number) => {
    if ((bytes += more) > MAX_LISTING_BYTES)
      throw new Error(`the listing is larger than ${MAX_LISTING_BYTES >> 20} MiB`);
  };
  return listAllPages(kind, async (params) => {
    // In a session, the id must be none of the caller's own, nor another replica's.
    const id = `mcp-headers-${Math.random().toString(36).slice(2)}`;
    const body = JSON.stringify({ jsonrpc: '2.0', id, method, params: { ...params, _meta } });
    const response = await send({ method: 'POST', headers, body, signal, redirect: 'manual' });
    return resultOf(response, await readAnswer(response, id, signal, count), kind);
  });
}
