import type { Guard, GuardOutcome } from '../guard/create-guard.js';

/** Some Node releases cancel a request's body when its clone is collected, so the request holds it. */
const CLONE = Symbol('mcp-headers.clone');

function isConsumed(request: Request): boolean {
  return request.bodyUsed || request.body?.locked === true;
}

/** Spares `request.json()` a second read and parse. Like the runtime's own, it uses the body up. */
function answerJsonWith(request: Request, message: unknown): void {
  const value = async () => {
    // Any of the runtime's readers gives its error for a body that is gone.
    if (isConsumed(request)) return request.text();
    request.body?.cancel().catch(() => {});
    return message;
  };
  Object.defineProperty(request, 'json', { value, configurable: true, writable: true });
}

/** Reads a clone, so that the handler gets the very request that the runtime made, body and all. */
export async function readAndCheck<Req extends Request>(
  guard: Guard<Req>,
  request: Req & { [CLONE]?: Request },
): Promise<GuardOutcome> {
  const { headers } = request;
  const failure = guard.precheck(headers.get('content-length'), headers.get('content-encoding'));
  if (failure) return guard.fail(request, failure);
  if (isConsumed(request)) return guard.fail(request, 'body-unavailable');
  const body = guard.collectBody();
  const reader = (request[CLONE] = request.clone()).body?.getReader();
  try {
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      if (body.add(read.value)) continue;
      reader?.releaseLock();
      return guard.fail(request, 'body-too-large');
    }
  } catch {
    return guard.fail(request, 'body-incomplete');
  }
  const outcome = await guard.check(request, headers, body.bytes());
  if (outcome.message !== undefined) answerJsonWith(request, outcome.message);
  return outcome;
}
