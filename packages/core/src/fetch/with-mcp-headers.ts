import type { SendListing } from '../catalog/request-listing.js';
import { nextBatch } from '../guard/batch.js';
import { createGuard } from '../guard/create-guard.js';
import { createVerdictStore } from '../guard/create-verdict-store.js';
import type { GuardOptions, ListingSource, ReadFailure } from '../guard/guard-types.js';
import { dig, isObject } from '../json/objects.js';
import type { Verdict } from '../types.js';
import { answerJsonWith, headersOf, readBody, readClone } from './read-request.js';

type Handler<Req, Rest extends unknown[]> = (request: Req, ...rest: Rest) => Response | PromiseLike<Response>;

export interface FetchGuardOptions<Req> extends GuardOptions<Req> {
  /**
   * Uses the body up, and hands the message over as the official SDK takes it:
   * `handler(request, { ...secondArgument, parsedBody })`. Far faster than leaving the request readable.
   */
  readonly passParsedBody?: boolean | undefined;
}

/** mcp-handler's `withMcpAuth` leaves its result on the request. */
type WithAuth = Request & { auth?: unknown };

const verdicts = /* @__PURE__ */ createVerdictStore();

function withParsedBody<Rest extends unknown[]>(rest: Rest, parsedBody: unknown): Rest {
  return [{ ...(rest[0] as object), parsedBody }, ...rest.slice(1)] as Rest;
}

/**
 * Guards a Fetch handler: a request whose headers and body disagree is refused before the handler runs.
 * Without `tools` it lists them from the handler, for each caller.
 * If the body was parsed already, pass it as the official SDK takes it: `guarded(request, { parsedBody })`.
 *
 * @param handler A function, or an object with a `fetch` method, such as the result of `createMcpHandler`.
 * @throws InvalidToolError
 * @example
 * export default { fetch: withMcpHeaders(createMcpHandler(buildServer), { passParsedBody: true }) };
 */
export function withMcpHeaders<Req extends Request, Rest extends unknown[]>(
  handler: Handler<Req, Rest> | { fetch: Handler<Req, Rest> },
  options: FetchGuardOptions<Req> = {},
): (request: Req, ...rest: Rest) => Promise<Response> {
  const guard = createGuard(options);
  const handle = typeof handler === 'function' ? handler : handler.fetch.bind(handler);
  const { passParsedBody = false } = options;

  function listingSource(request: Req, rest: Rest, takesParsedBody: boolean): ListingSource {
    const { url, auth } = request as WithAuth;
    const send: SendListing = (init) => {
      const listing = Object.assign(new Request(url, init), auth === undefined ? {} : { auth });
      verdicts.set(listing);
      return handle(
        listing as Req,
        ...(takesParsedBody ? withParsedBody(rest, JSON.parse(init.body)) : rest),
      );
    };
    return { url, authInfo: auth ?? dig(rest[0], 'authInfo'), context: rest, send };
  }

  return async (request, ...rest) => {
    await nextBatch();
    // The SDK acts on `parsedBody` in preference to the request's own body.
    const parsedBody = isObject(rest[0]) ? rest[0].parsedBody : undefined;
    const isRead = parsedBody !== undefined;
    const headers = headersOf(request, options.tools === undefined);
    let bytes: Uint8Array | ReadFailure | undefined;
    const { reply, verdict, message } = await guard.inspect(request, {
      method: request.method,
      headers,
      parsedBody,
      mayHaveBody: () => request.body !== null || (isRead && Object.keys(parsedBody ?? {}).length > 0),
      read: (limit) =>
        passParsedBody
          ? readBody(request, headers, limit).then((read) => (bytes = read))
          : readClone(request, headers, limit),
      onParsed(parsed) {
        // With `passParsedBody` only `onReject` has no other way to the message.
        if (parsed !== undefined && !isRead && (!passParsedBody || options.onReject))
          answerJsonWith(request, parsed, passParsedBody);
      },
      listingSource: () => listingSource(request, rest, passParsedBody || isRead),
    });
    if (reply) return new Response(reply.body || null, reply);
    // Report-only mode lets a body through that is not JSON, and the handler has to read it to say so.
    const isUnparsed = bytes instanceof Uint8Array && bytes.length > 0 && message === undefined;
    const passed = isUnparsed
      ? (new Request(request, { method: request.method, body: bytes as BodyInit }) as Req)
      : request;
    verdicts.set(passed, verdict);
    return handle(passed, ...(bytes && message !== undefined ? withParsedBody(rest, message) : rest));
  };
}

/**
 * The verdict of `withMcpHeaders` on a request. It is a refusal only in report-only mode.
 *
 * @throws if the request was never guarded.
 */
export function getVerdict(request: Request): Verdict {
  return verdicts.get(request);
}
