import { dig, headerValue, tryParse } from 'mcp-headers/internal';
import {
  CUT_OFF,
  endpointOf,
  type Exchange,
  type Gap,
  isOfInterest,
  type Losses,
  type Sink,
} from '../exchange.js';
import { typedLosses } from '../losses.js';
import { decodeContent } from './content.js';
import type { HttpMessage } from './framer.js';
import { findAnswer } from './rpc-messages.js';

/** How many requests may wait for a response. A capture of one direction never has any. */
const MAX_WAITING = 4;

/** A line of dots among the headers, as `addHeaderLine` names it, or a name with a prefix before it. */
const HIDES_LINES = /^(?:\.\.\.)? $|[ \t*`]mcp-/i;
const HOLDS_A_LINE = /mcp-[\w-]{1,100}:/i;

const COMPRESSED: Gap = {
  message: 'the body has a Content-Encoding that could not be decoded',
  hint: 'capture the request uncompressed',
};

const BROKEN_CHUNKS: Gap = {
  message: 'the chunk sizes of the body do not fit it',
  hint: 'use the capture as it was written, byte for byte',
};

function lossesOfUnframed(headers: string[], content: string | undefined): Losses {
  const losses = typedLosses(
    headers,
    content,
    headers.some((text, at) => (at % 2 === 0 ? HIDES_LINES : HOLDS_A_LINE).test(text)),
  );
  return headerValue(headers, 'transfer-encoding') ? { ...losses, ofSyntax: BROKEN_CHUNKS } : losses;
}

function toExchange({ line, start, head: { headers, complete, hasLatin1 }, body }: HttpMessage): Exchange {
  const { content, cutOff, framed } = body;
  const bytes = content === undefined || cutOff ? undefined : decodeContent(content, headers);
  let bodyGap: Gap | undefined;
  if (cutOff || !complete) bodyGap = CUT_OFF;
  else if (content !== undefined && !bytes) bodyGap = COMPRESSED;
  return {
    line,
    endpoint: endpointOf(start.target, headerValue(headers, 'host')),
    headers,
    body: complete ? bytes : undefined,
    bodyGap,
    headCutOff: !complete,
    hasLatin1,
    isPreflight: start.method === 'OPTIONS',
    losses: framed ? undefined : lossesOfUnframed(headers, content),
  };
}

function requestId(exchange: Exchange | undefined): unknown {
  return Buffer.isBuffer(exchange?.body) ? dig(tryParse(exchange.body.toString()), 'id') : undefined;
}

/** Gives each response to its request, and passes the POSTs on in their order. */
export class Pairing {
  /** Undefined holds the place of a request of another method. */
  private readonly waiting: (Exchange | undefined)[] = [];
  private readonly sink: Sink;

  constructor(sink: Sink) {
    this.sink = sink;
  }

  add(message: HttpMessage): void {
    if (message.start.status === undefined) this.addRequest(message);
    else if (message.start.status >= 200) this.addResponse(message);
  }

  end(): void {
    this.release(this.waiting.length);
  }

  private addRequest(message: HttpMessage): void {
    const exchange = isOfInterest(message.start.method) ? toExchange(message) : undefined;
    if (exchange?.bodyGap === CUT_OFF)
      this.sink.unreadable(exchange.line, 'the request that starts here is cut off');
    if (this.waiting.push(exchange) > MAX_WAITING) this.release(1);
  }

  private addResponse({ start: { status }, head, body: { content } }: HttpMessage): void {
    const text = () => (content === undefined ? undefined : decodeContent(content, head.headers)?.toString());
    let index = 0;
    if (this.waiting.length > 1) {
      // Some of the waiting requests may never be answered, so the order proves nothing.
      // An id is used again only once its earlier request is over.
      const id = findAnswer(text())?.id;
      index = id === undefined ? -1 : this.waiting.findLastIndex((each) => requestId(each) === id);
    }
    const request = this.waiting[index];
    if (request) request.response = { status, text, headers: head.headers };
    this.release(Math.max(index, 0) + 1);
  }

  private release(count: number): void {
    for (const exchange of this.waiting.splice(0, count)) if (exchange) this.sink.exchange(exchange);
  }
}
