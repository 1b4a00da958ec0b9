import { BodyCollector } from '../guard/body-collector.js';
import type { ReadFailure } from '../guard/guard-types.js';
import { IS_WORKER } from '../guard/host.js';
import { type HeaderLines, headerValue, toFlat, withNameAsBytes } from '../validate/header-lines.js';

/** Some Node releases cancel a request's body when its clone is collected, so the request holds it. */
const CLONE = Symbol('mcp-headers.clone');

type Read = Promise<Uint8Array | ReadFailure>;

function isLocked(request: Request): boolean {
  return request.body?.locked === true;
}

async function readStream(body: Request['body'], limit: number): Read {
  const collected = new BodyCollector(limit);
  const reader = body?.getReader();
  for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
    if (collected.add(read.value)) continue;
    reader?.releaseLock();
    return 'body-too-large';
  }
  return collected.bytes();
}

/** The runtime's own reader is far faster than a stream, but only a Content-Length bounds what it takes. */
export async function readBody(request: Request, headers: HeaderLines, limit: number): Read {
  if (request.bodyUsed) return 'body-unavailable';
  const { method } = request;
  try {
    // Runtimes hide the body of a GET, but what stands behind the handler may not.
    if ((method === 'GET' || method === 'HEAD') && !request.body) return 'body-incomplete';
    const isBounded =
      headerValue(headers, 'content-length') !== undefined &&
      headerValue(headers, 'transfer-encoding') === undefined;
    return isBounded ? new Uint8Array(await request.arrayBuffer()) : await readStream(request.body, limit);
  } catch {
    return 'body-incomplete';
  }
}

/** Leaves the very request that the runtime made to the handler, body and all. */
export function readClone(
  request: Request & { [CLONE]?: Request },
  headers: HeaderLines,
  limit: number,
): Read | ReadFailure {
  try {
    return readBody((request[CLONE] = request.clone()), headers, limit);
  } catch {
    return 'body-unavailable';
  }
}

/** Spares `request.json()` a second read and parse. Like the runtime's own, it uses up a body that is left. */
export function answerJsonWith(request: Request, message: unknown, isUsedUp: boolean): void {
  const value = async () => {
    if (isUsedUp) return message;
    // Any of the runtime's readers gives its error for a body that is gone.
    if (request.bodyUsed || isLocked(request)) return request.text();
    request.body?.cancel().catch(() => {});
    return message;
  };
  Object.defineProperty(request, 'json', { value, configurable: true, writable: true });
}

/** A guard that lists has to go through all the headers anyway, and a copy then spares it ten look-ups. */
export function headersOf({ headers }: Request, isListing: boolean): HeaderLines {
  // Workers give a header's bytes as decoded text.
  if (IS_WORKER && /[^ -~]/.test(headers.get('mcp-name') ?? '')) return withNameAsBytes(headers);
  return isListing ? toFlat(headers) : headers;
}
