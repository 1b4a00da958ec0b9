import { writeHeaders } from '../client/build-headers.js';
import { filterTools, type RejectedTool } from '../client/filter-tools.js';
import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { describeProblem } from '../schema/invalid-tool-error.js';
import { calledTool, standardPlan, VERSION_KEY } from '../schema/mirrors.js';
import type { Tool } from '../types.js';
import { HEADER_MISMATCH } from '../validate/error-codes.js';
import { type Outgoing, readOutgoing } from './outgoing-message.js';
import { rewriteMessages } from './rewrite-messages.js';
import { ToolCache } from './tool-cache.js';

export interface MirroringFetchOptions {
  /** The `fetch` to wrap. Default: the global one. */
  readonly fetch?: typeof fetch | undefined;
  /** Called for each invalid tool that is dropped from a listing. Default: `console.warn`. */
  readonly onWarning?: ((message: string, rejected: RejectedTool) => void) | undefined;
}

type Send = (outgoing: Outgoing) => Promise<Response>;

const MAX_PAGES = 1000;
const CLIENT_KEYS = [
  VERSION_KEY,
  'io.modelcontextprotocol/clientInfo',
  'io.modelcontextprotocol/clientCapabilities',
];

/** A `tools/list` request from the same client, with the same credentials, as the call. */
function listingRequest(call: Outgoing, page: number, cursor: string | undefined): Outgoing {
  const _meta = Object.fromEntries(
    CLIENT_KEYS.map((key) => [key, valueAt(call.message, ['params', '_meta', key])]),
  );
  const message = {
    jsonrpc: '2.0',
    id: `mcp-headers-${page}`,
    method: 'tools/list',
    params: { cursor, _meta },
  };
  return { url: call.url, message, headers: withoutMirrors(call.headers), body: JSON.stringify(message) };
}

function withoutMirrors(headers: Headers): Headers {
  return new Headers(
    [...headers].filter(([name]) => !/^(?:mcp-name$|mcp-param-|content-length$)/.test(name)),
  );
}

/**
 * A `fetch` for MCP clients that mirrors bodies into headers. It learns schemas from the `tools/list`
 * responses that pass through it, drops invalid tools from them, and after a header mismatch lists the
 * tools again and retries once.
 *
 * @example
 * new StreamableHTTPClientTransport(url, { fetch: createMirroringFetch() });
 */
export function createMirroringFetch(options: MirroringFetchOptions = {}): typeof fetch {
  const { onWarning = (message) => console.warn(message) } = options;
  const cache = new ToolCache();

  function withMirrors({ url, message, headers }: Outgoing): Headers {
    const name = calledTool(message);
    const plan = name === undefined ? undefined : cache.find(url, name);
    const values = writeHeaders(plan ?? standardPlan(message.method), message);
    // A header that the caller made from an older schema would be refused.
    for (const mirror of plan?.mirrors ?? []) {
      if (mirror.param !== undefined && !(mirror.header in values)) headers.delete(mirror.lowerCase);
    }
    for (const header in values) headers.set(header, values[header] as string);
    return headers;
  }

  function learnFrom(request: Outgoing, response: Response, onPage?: (result: JsonObject) => void) {
    return rewriteMessages(response, (message) => {
      if (!isObject(message) || message.id !== request.message.id) return undefined;
      const { result } = message;
      if (!isObject(result) || !Array.isArray(result.tools)) return undefined;
      const { tools, rejected } = filterTools(result.tools as Tool[]);
      const isFirst = typeof valueAt(request.message, ['params', 'cursor']) !== 'string';
      cache.learn(request.url, { tools, isFirst, isLast: typeof result.nextCursor !== 'string' });
      for (const each of rejected) {
        const reasons = each.problems.map(describeProblem).join('; ');
        onWarning(`mcp-headers: dropped the tool ${quote(each.tool.name)}: ${reasons}`, each);
      }
      onPage?.(result);
      return rejected.length > 0 ? { ...message, result: { ...result, tools } } : undefined;
    });
  }

  async function fetchPage(request: Outgoing, send: Send): Promise<JsonObject | undefined> {
    let page: JsonObject | undefined;
    const response = await learnFrom(request, await send(request), (result) => (page = result));
    // A server may keep the stream open after its answer.
    const reader = response.body?.getReader();
    while (reader && !(await reader.read()).done) if (page) break;
    await reader?.cancel();
    return page;
  }

  /** False if the server gave no listing. */
  async function listAgain(call: Outgoing, send: Send): Promise<boolean> {
    const cursors = new Set<string>();
    let cursor: string | undefined;
    while (cursors.size < MAX_PAGES) {
      const page = await fetchPage(listingRequest(call, cursors.size, cursor), send);
      if (!page) return cursors.size > 0;
      if (typeof page.nextCursor !== 'string' || cursors.has(page.nextCursor)) break;
      cursor = page.nextCursor;
      cursors.add(cursor);
    }
    return true;
  }

  return async (input, init) => {
    const baseFetch = options.fetch ?? fetch;
    const outgoing = await readOutgoing(input, init);
    if (!outgoing) return baseFetch(input, init);
    const send: Send = (each) => baseFetch(input, { ...init, headers: withMirrors(each), body: each.body });

    const first = await send(outgoing);
    if (outgoing.message.method === 'tools/list') return learnFrom(outgoing, first);
    if (first.status !== 400 || calledTool(outgoing.message) === undefined) return first;
    let code: unknown;
    const refusal = await rewriteMessages(first, (message) => {
      code = valueAt(message, ['error', 'code']);
    });
    if (code !== HEADER_MISMATCH || !(await listAgain(outgoing, send))) return refusal;
    return send({ ...outgoing, headers: withoutMirrors(outgoing.headers) });
  };
}
