import { createGuard, type GuardOptions } from '../guard/create-guard.js';
import { createVerdictStore } from '../guard/create-verdict-store.js';
import { isObject } from '../json/objects.js';
import type { Verdict } from '../types.js';
import { readAndCheck } from './read-request.js';

type Handler<Req, Rest extends unknown[]> = (request: Req, ...rest: Rest) => Response | PromiseLike<Response>;

const verdicts = /* @__PURE__ */ createVerdictStore();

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
