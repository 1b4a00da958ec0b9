import { asNumber, asString, dig, isObject } from 'mcp-headers/internal';
import { type CapturedResponse, endpointOf, type Gap, type Reader, type Sink } from '../exchange.js';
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

function responseOf(response: unknown): CapturedResponse | undefined {
  const status = dig(response, 'status');
  if (typeof status !== 'number' || status < 200) return undefined;
  return { status, text: () => contentOf(dig(response, 'content'))?.toString() };
}

function createReader(sink: Sink, firstLine: number): Reader {
  return jsonObjectReader(sink, ENTRY_DEPTH, firstLine, (entry, line) => {
    // The objects under `pages` lie as deep, and have neither member.
    if (!isObject(entry) || !('request' in entry || 'response' in entry)) return;
    const { request } = entry;
    const method = asString(dig(request, 'method'));
    const headers = headerList(dig(request, 'headers'));
    if (!method || !headers)
      return sink.unreadable(line, 'the HAR entry has no request with a method and headers');
    if (method.toUpperCase() !== 'POST') return;
    const body = contentOf(dig(request, 'postData'));
    const isPartial = !body || Buffer.byteLength(body) < asNumber(dig(request, 'bodySize'));
    sink.exchange({
      line,
      endpoint: endpointOf(asString(dig(request, 'url')) ?? ''),
      headers,
      body: body || undefined,
      bodyGap: NO_POST_DATA,
      response: responseOf(entry.response),
      losses: isPartial ? { ofHeader: () => undefined, ofSyntax: NO_POST_DATA } : undefined,
    });
  });
}

export const har: Format = {
  find: (head) =>
    head.search(
      /^[ \t]*\{[^[]{0,400}?"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment|_\w+)"/m,
    ),
  hasResponses: true,
  isJson: true,
  open: (sink, { line }) => createReader(sink, line),
};
