import { connect as connectTcp, isIP, type Socket } from 'node:net';
import { StringDecoder } from 'node:string_decoder';
import { setTimeout as sleep } from 'node:timers/promises';
import { connect as connectTls } from 'node:tls';
import { findAnswer, isAnswer } from '@mcp-headers/capture';
import { createParser } from 'eventsource-parser';
import { HTTPParser } from 'http-parser-js';
import { headerValue, type JsonObject, tryParse } from 'mcp-headers/internal';
import type { HeaderPairs, LiveTarget } from '../io/live-target.js';

export interface WireRequest {
  /** Default: POST. */
  readonly method?: string;
  /** Each character of a value is one byte. */
  readonly headers: HeaderPairs;
  readonly body: string;
}

export interface ServerReply {
  readonly status: number;
  readonly headers: string[];
  readonly answer: JsonObject | undefined;
}

export const CONTENT_HEADERS: HeaderPairs = [
  ['Content-Type', 'application/json'],
  ['Accept', 'application/json, text/event-stream'],
];

const MAX_REPLY_BYTES = 64 << 20;
const MAX_RETRIES = 3;
const MAX_WAIT_MS = 60_000;

function open({ protocol, hostname, port }: URL): Socket {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (protocol === 'http:') return connectTcp({ host, port: Number(port || 80) });
  return connectTls({
    host,
    port: Number(port || 443),
    ALPNProtocols: ['http/1.1'],
    ...(!isIP(host) && { servername: host }),
  });
}

/** Written by hand, because HTTP clients refuse, trim or join the header lines under test. */
function serialise(
  { url, headers: own }: LiveTarget,
  { method = 'POST', headers, body }: WireRequest,
): Buffer {
  const defaults: HeaderPairs = [['Host', url.host], ['User-Agent', 'mcp-headers'], ...CONTENT_HEADERS];
  const lines = [
    ...defaults.filter(([name]) => headerValue(own.flat(), name.toLowerCase()) === undefined),
    ...own,
    ...headers,
    ['Content-Length', Buffer.byteLength(body)],
    ['Connection', 'close'],
  ];
  const head = `${method} ${url.pathname}${url.search} HTTP/1.1\r\n${lines.map(([name, value]) => `${name}: ${value}\r\n`).join('')}\r\n`;
  return Buffer.concat([Buffer.from(head, 'latin1'), Buffer.from(body)]);
}

/** A parser that calls `done` at the JSON-RPC answer, without waiting for an SSE stream to close. */
function replyParser(done: (reply: ServerReply) => void) {
  const parser = new HTTPParser(HTTPParser.RESPONSE);
  const decoder = new StringDecoder();
  let head = { status: 0, headers: [] as string[] };
  let isStream = false;
  let text = '';
  const events = createParser({
    onEvent({ data }) {
      const answer = tryParse(data);
      if (isAnswer(answer)) done({ ...head, answer });
    },
  });
  parser[HTTPParser.kOnHeadersComplete] = ({ statusCode, headers }) => {
    head = { status: statusCode, headers };
    isStream = /event-stream/i.test(headerValue(headers, 'content-type') ?? '');
  };
  parser[HTTPParser.kOnBody] = (chunk, offset, length) => {
    const part = decoder.write(chunk.subarray(offset, offset + length));
    if (isStream) events.feed(part);
    else text += part;
  };
  parser[HTTPParser.kOnMessageComplete] = () => {
    if (head.status < 200) return;
    events.feed('\n\n');
    done({ ...head, answer: findAnswer(text) });
  };
  return parser;
}

function sendOnce(target: LiveTarget, request: WireRequest, timeoutMs: number): Promise<ServerReply> {
  const socket = open(target.url);
  const timer = setTimeout(
    () => socket.destroy(new Error(`no answer within ${timeoutMs / 1000} s`)),
    timeoutMs,
  );
  return new Promise<ServerReply>((resolve, reject) => {
    const parser = replyParser(resolve);
    socket.on('data', (chunk: Buffer) => {
      if (socket.bytesRead > MAX_REPLY_BYTES)
        reject(new Error(`the answer is larger than ${MAX_REPLY_BYTES >> 20} MiB`));
      else if (parser.execute(chunk) instanceof Error) reject(new Error('the answer is not HTTP/1.1'));
    });
    // The error of a name with several addresses has a code and no message.
    socket.on('error', (error: NodeJS.ErrnoException) => reject(new Error(error.message || error.code)));
    socket.on('close', () => {
      parser.finish();
      reject(new Error('the connection closed before an answer'));
    });
    socket.write(serialise(target, request));
  }).finally(() => {
    clearTimeout(timer);
    socket.destroy();
  });
}

function retryDelay({ headers }: ServerReply, attempt: number): number {
  const after = headerValue(headers, 'retry-after') ?? '';
  const stated = /^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now();
  return Number.isNaN(stated) ? 1000 * 2 ** attempt : Math.max(stated, 0);
}

/** Sends one request on a connection of its own, and waits out a 429. It follows no redirect and uses no proxy. */
export async function send(
  target: LiveTarget,
  request: WireRequest,
  timeoutMs: number,
): Promise<ServerReply> {
  for (let attempt = 0; ; attempt++) {
    const reply = await sendOnce(target, request, timeoutMs);
    if (reply.status !== 429 || attempt === MAX_RETRIES || retryDelay(reply, attempt) > MAX_WAIT_MS)
      return reply;
    await sleep(retryDelay(reply, attempt));
  }
}
