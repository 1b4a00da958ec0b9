import { createGuard, type Guard, type GuardOptions, type GuardOutcome } from '../create-guard.js';
import { createVerdictStore } from '../create-verdict-store.js';
import { isObject } from '../lib/json.js';
import type { Verdict } from '../types.js';

type Handler<Req, Rest extends unknown[]> = (request: Req, ...rest: Rest) => Response | PromiseLike<Response>;

const verdicts = /* @__PURE__ */ createVerdictStore();

/** Some Node releases cancel a request's body when its clone is collected, so the clone lives as long. */
const clones = /* @__PURE__ */ new WeakMap<Request, Request>();

/** Reads a clone, so that the handler gets the very request that the runtime made, body and all. */
async function readAndCheck<Req extends Request>(guard: Guard<Req>, request: Req): Promise<GuardOutcome> {
  const { headers } = request;
  const failure = guard.precheck(headers.get('content-length'), headers.get('content-encoding'));
  if (failure) return guard.fail(request, failure);
  if (request.bodyUsed || request.body?.locked) return guard.fail(request, 'body-unavailable');
  const clone = request.clone();
  clones.set(request, clone);
  const body = guard.collectBody();
  const reader = clone.body?.getReader();
  try {
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      if (body.add(read.value)) continue;
      reader?.releaseLock();
      return guard.fail(request, 'body-too-large');
    }
  } catch {
    return guard.fail(request, 'body-incomplete');
  }
  return guard.check(request, headers, body.bytes());
}

/**
 * Guards a Fetch handler: a POST whose headers and body disagree is refused before the handler runs.
 * If the body was parsed already, pass it as the official SDK takes it: `guarded(request, { parsedBody })`.
 *
 * @param handler A function, or an object with a `fetch` method, such as the result of `createMcpHandler`.
 * @throws InvalidToolError
 * @example
 * export default { fetch: withMcpHeaders(createMcpHandler(buildServer), { tools }) };
 */
export function withMcpHeaders<Req extends Request, Rest extends unknown[]>(
  handler: Handler<Req, Rest> | { fetch: Handler<Req, Rest> },
  options: GuardOptions<Req>,
): (request: Req, ...rest: Rest) => Promise<Response> {
  const guard = createGuard(options);
  const handle = typeof handler === 'function' ? handler : handler.fetch.bind(handler);
  return async (request, ...rest) => {
    if (request.method !== 'POST') {
      verdicts.set(request);
      return handle(request, ...rest);
    }
    // The SDK acts on `parsedBody` in preference to the request's own body.
    const parsedBody = isObject(rest[0]) ? rest[0].parsedBody : undefined;
    const { refusal, verdict } = await (parsedBody === undefined
      ? readAndCheck(guard, request)
      : guard.check(request, request.headers, parsedBody));
    if (refusal) return Response.json(refusal.response, { status: refusal.status });
    verdicts.set(request, verdict);
    return handle(request, ...rest);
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
