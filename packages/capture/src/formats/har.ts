import { asNumber, asString, dig, isObject } from 'mcp-headers/internal';
import { type CapturedResponse, endpointOf, type Gap, isOfInterest, type Sink } from '../exchange.js';
import { headerList } from '../records/header-list.js';
import { jsonObjectReader } from '../stream/json-objects.js';
import type { Format } from './format.js';

/** `log`, its `entries`, and then each entry. */
const ENTRY_DEPTH = 3;

const NO_POST_DATA: Gap = {
  message: 'the HAR entry has no request body, or only a part of it',
  hint: 'export the HAR with content, or record it with mitmproxy',
};

function contentOf(holder: unknown): string | Buffer | undefined {
  const text = asString(dig(holder, 'text'));
  return text && dig(holder, 'encoding') === 'base64' ? Buffer.from(text, 'base64') : text;
}

function responseOf(response: unknown, withHeaders: boolean): CapturedResponse | undefined {
  const status = dig(response, 'status');
  if (typeof status !== 'number' || status < 200) return undefined;
  const headers = withHeaders ? headerList(dig(response, 'headers')) : undefined;
  return { status, headers, text: () => contentOf(dig(response, 'content'))?.toString() };
}

export function readHarEntry(sink: Sink, entry: unknown, line: number): void {
  // The objects under `pages` lie as deep, and have neither member.
  if (!isObject(entry) || !('request' in entry || 'response' in entry)) return;
  const { request } = entry;
  const method = asString(dig(request, 'method'))?.toUpperCase();
  const headers = headerList(dig(request, 'headers'));
  if (!method || !headers)
    return sink.unreadable(line, 'the HAR entry has no request with a method and headers');
  if (!isOfInterest(method)) return;
  const body = contentOf(dig(request, 'postData'));
  const isPartial = !body || Buffer.byteLength(body) < asNumber(dig(request, 'bodySize'));
  sink.exchange({
    line,
    endpoint: endpointOf(asString(dig(request, 'url')) ?? ''),
    headers,
    body: body || undefined,
    bodyGap: NO_POST_DATA,
    isPreflight: method === 'OPTIONS',
    response: responseOf(entry.response, method === 'OPTIONS'),
    losses: isPartial ? { ofSyntax: NO_POST_DATA } : undefined,
  });
}

export const har: Format = {
  find: (head) =>
    head.search(
      /^[ \t]*\{[^[]{0,400}?"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment|_\w+)"/m,
    ),
  skipsTitle: true,
  open: (sink, { line }) =>
    jsonObjectReader(sink, ENTRY_DEPTH, line, (entry, at) => readHarEntry(sink, entry, at)),
};
