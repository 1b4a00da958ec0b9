/** `checked` is the MCP endpoint's POST. A `bodiless` request is refused if it has a body. */
export type Route = 'checked' | 'bodiless' | 'passed' | 'health' | 404 | 405;

export interface Paths {
  readonly endpoint: string;
  readonly health: string;
  readonly passed: readonly string[];
}

/** Plain segments only: a server may resolve "..", "%2e", ";" or "\" to the endpoint. */
const WELL_KNOWN = /^\/\.well-known(?:\/[\w~-][\w.~-]*)+\/?$/;

/** Paths are compared as they are written, so that no other spelling of the endpoint goes unchecked. */
export function routeOf(method: string, target: string, { endpoint, health, passed }: Paths): Route {
  const query = target.indexOf('?');
  const path = query < 0 ? target : target.slice(0, query);
  const isRead = method === 'GET' || method === 'OPTIONS';
  if (path === endpoint) {
    if (method === 'POST') return 'checked';
    return isRead || method === 'DELETE' ? 'bodiless' : 405;
  }
  if (path === health) return method === 'GET' || method === 'HEAD' ? 'health' : 405;
  if (passed.includes(path)) return 'passed';
  // A resource's metadata is found by putting the resource's own path at the end.
  const isWellKnown =
    WELL_KNOWN.test(path) || (path.endsWith(endpoint) && WELL_KNOWN.test(path.slice(0, -endpoint.length)));
  if (!isWellKnown) return 404;
  return isRead ? 'bodiless' : 405;
}
