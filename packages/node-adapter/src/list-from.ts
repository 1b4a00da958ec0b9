import type { GuardOptions, ListingSource } from 'mcp-headers';
import type { NodeRequest } from './request.js';

type FetchHandler = (request: Request, options: never) => Response | PromiseLike<Response>;

export interface NodeGuardOptions<Req> extends GuardOptions<Req> {
  /** Where to list the tools for each caller, in place of `tools`: a Fetch handler, an object with `fetch`, or a URL. */
  readonly listFrom?: FetchHandler | { fetch: FetchHandler } | string | URL | undefined;
}

/** Express shortens `url` under a mount path. Authentication for the official SDK sets `auth`. */
type Routed = NodeRequest & { originalUrl?: string; auth?: unknown };

function urlOf({ headers, originalUrl, url = '/' }: Routed): string {
  const target = originalUrl ?? url;
  return target.startsWith('/')
    ? `http://${headers.host ?? String(headers[':authority'] ?? 'localhost')}${target}`
    : target;
}

function fromUrl(endpoint: URL): (req: Routed) => ListingSource {
  if (!/^https?:$/.test(endpoint.protocol)) throw new TypeError('listFrom must be an http or https URL');
  return (req) => {
    const url = urlOf(req);
    const send: ListingSource['send'] = (init) => {
      const target = new URL(endpoint);
      target.search ||= new URL(url).search;
      return fetch(target, {
        ...init,
        headers: init.headers.filter(([name]) => name.toLowerCase() !== 'host'),
      });
    };
    return { url, authInfo: req.auth, send };
  };
}

function fromHandler(handle: FetchHandler): (req: Routed) => ListingSource {
  return (req) => {
    const url = urlOf(req);
    const options = req.auth === undefined ? {} : { authInfo: req.auth };
    return {
      url,
      authInfo: req.auth,
      send: (init) => handle(Object.assign(new Request(url, init), { auth: req.auth }), options as never),
    };
  };
}

/** How a request's definitions are listed. Undefined if the options give `tools`. */
export function listingSourceFor<Req>({
  tools,
  listFrom,
}: NodeGuardOptions<Req>): ((req: Routed) => ListingSource) | undefined {
  if (!tools === !listFrom)
    throw new TypeError('either listFrom or tools is required: a server to list from, or its tools');
  if (!listFrom) return undefined;
  if (typeof listFrom === 'string' || listFrom instanceof URL) return fromUrl(new URL(listFrom));
  return fromHandler(typeof listFrom === 'function' ? listFrom : listFrom.fetch.bind(listFrom));
}
