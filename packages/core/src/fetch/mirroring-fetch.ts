import { callerIdentifier } from '../catalog/caller.js';
import { Catalog } from '../catalog/catalog.js';
import type { Listing } from '../catalog/listing-store.js';
import { type Page, readPage } from '../catalog/pages.js';
import type { SendListing } from '../catalog/request-listing.js';
import { writeHeaders } from '../client/build-headers.js';
import { filterTools, type RejectedTool } from '../client/filter-tools.js';
import { asString, isObject, type JsonObject, valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { describeProblem } from '../schema/invalid-tool-error.js';
import { calledKind, calledName, type Kind, standardPlan } from '../schema/mirrors.js';
import type { Tool } from '../types.js';
import { HEADER_MISMATCH } from '../validate/error-codes.js';
import { isParamHeader } from '../validate/header-input.js';
import { type Outgoing, readOutgoing } from './outgoing-message.js';
import { PassingPages } from './passing-pages.js';
import { rewriteMessages } from './rewrite-messages.js';

export interface MirroringFetchOptions {
  /** The `fetch` to wrap. Default: the global one. */
  readonly fetch?: typeof fetch | undefined;
  /** Called for each invalid tool that is dropped from a listing. Default: `console.warn`. */
  readonly onWarning?: ((message: string, rejected: RejectedTool) => void) | undefined;
  /** The headers that tell users apart. Default: all that are not known to change with each request. */
  readonly varyBy?: readonly string[] | undefined;
}

const LISTED = new Map<unknown, Kind>([
  ['tools/list', 'tools'],
  ['events/list', 'events'],
]);

function setMirrors(headers: Headers, message: JsonObject, plan = standardPlan(message.method)): Headers {
  const values = writeHeaders(plan, message);
  // A header that the caller made from an older schema would be refused.
  for (const { param, header } of plan.mirrors)
    if (param !== undefined && !(header in values)) headers.delete(header);
  for (const header in values) headers.set(header, values[header] as string);
  return headers;
}

/** Undefined if the listing fails. A caller that aborts stops waiting, and leaves the listing to the others. */
function waitFor(
  listing: Promise<Listing>,
  signal: AbortSignal | null | undefined,
): Promise<Listing | undefined> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal?.reason);
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    listing
      .finally(() => signal?.removeEventListener('abort', abort))
      .then(resolve, () => resolve(undefined));
  });
}

/**
 * A `fetch` for MCP clients that mirrors bodies into headers. It learns each user's schemas from the
 * listings that pass through it, drops invalid tools from them, and after a header mismatch lists the
 * tools again and retries once.
 *
 * @example
 * new StreamableHTTPClientTransport(url, { fetch: createMirroringFetch() });
 */
export function createMirroringFetch(options: MirroringFetchOptions = {}): typeof fetch {
  const { onWarning = (message) => console.warn(message) } = options;
  const identify = callerIdentifier(options.varyBy);
  const catalog = new Catalog('client');
  const pages = new PassingPages(catalog);

  function withoutInvalid(page: Page, kind: Kind): Page {
    const { tools, rejected } = filterTools(page.definitions as Tool[]);
    for (const each of rejected) {
      const reasons = each.problems.map(describeProblem).join('; ');
      onWarning(`mcp-headers: dropped the ${kind.slice(0, -1)} ${quote(each.tool.name)}: ${reasons}`, each);
    }
    return { ...page, definitions: tools };
  }

  async function list(outgoing: Outgoing, kind: Kind): Promise<Response> {
    const { message, headers, send } = outgoing;
    const caller = identify(outgoing, message, kind);
    const began = catalog.tick();
    return rewriteMessages(await send({ headers: setMirrors(headers, message) }), (answer) => {
      const listed = isObject(answer) && answer.id === message.id && readPage(answer.result, kind);
      if (!listed) return undefined;
      const page = withoutInvalid(listed, kind);
      pages.add(caller, asString(valueAt(message, ['params', 'cursor'])), page, began);
      if (page.definitions.length === listed.definitions.length) return undefined;
      return { ...answer, result: { ...(answer.result as JsonObject), [kind]: page.definitions } };
    });
  }

  async function call(outgoing: Outgoing, kind: Kind, name: string): Promise<Response> {
    const { message, headers, signal, send } = outgoing;
    const caller = identify(outgoing, message, kind);
    // As for the call, the caller decides whether a redirect is followed.
    const sendListing: SendListing = ({ redirect: _manual, ...request }) => send(request);
    let plan = pages.find(caller, name) ?? catalog.find(caller)?.plans.get(name);
    if (!plan && catalog.isListing(caller, message))
      plan = (await waitFor(catalog.list(caller, message, headers, sendListing), signal))?.plans.get(name);
    const sentAt = catalog.tick();
    const first = await send({ headers: setMirrors(headers, message, plan) });
    if (first.status !== 400) return first;
    let code: unknown;
    const refusal = await rewriteMessages(first, (answer) => {
      code = valueAt(answer, ['error', 'code']);
    });
    if (code !== HEADER_MISMATCH) return refusal;
    const listing = await waitFor(catalog.listSince(sentAt, caller, message, headers, sendListing), signal);
    if (!listing) return refusal;
    pages.forget(caller);
    const unmarked = new Headers([...headers].filter(([header]) => !isParamHeader(header)));
    return send({ headers: setMirrors(unmarked, message, listing.plans.get(name)) });
  }

  return async (input, init) => {
    const baseFetch = options.fetch ?? fetch;
    const outgoing = await readOutgoing(baseFetch, input, init);
    if (!outgoing) return baseFetch(input, init);
    const { message, headers, send } = outgoing;
    const [listed, called, name] = [LISTED.get(message.method), calledKind(message), calledName(message)];
    if (listed) return list(outgoing, listed);
    if (called && name !== undefined) return call(outgoing, called, name);
    return send({ headers: setMirrors(headers, message) });
  };
}
