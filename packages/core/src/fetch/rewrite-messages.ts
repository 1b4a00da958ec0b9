import { parseBody } from '../json/parse-body.js';

/** Returns the message to send on in place of this one, or undefined to keep it. */
export type Rewrite = (message: unknown) => unknown;

const LINE_END = /\r\n|\r|\n/;
const EVENT_END = /(?:\r\n|\r(?!\n)|\n){2}/g;
const DATA_FIELD = /^\uFEFF?data(?:: ?|$)/;

function rewriteEvent(event: string, rewrite: Rewrite): string {
  const lines = event.split(LINE_END);
  const data = lines.filter((line) => DATA_FIELD.test(line)).map((line) => line.replace(DATA_FIELD, ''));
  const replacement = rewrite(parseBody(data.join('\n')).message);
  if (replacement === undefined) return event;
  const otherFields = lines.filter((line) => line !== '' && !DATA_FIELD.test(line));
  return [...otherFields, `data: ${JSON.stringify(replacement)}`, '', ''].join('\n');
}

/** Passes each server-sent event on as soon as it is complete. */
function rewriteEvents(rewrite: Rewrite): TransformStream<string, string> {
  let unfinished = '';
  let tail = '';
  return new TransformStream({
    transform(chunk, controller) {
      // An event's end may straddle chunks, so the last characters are searched again.
      const text = tail + chunk;
      let start = 0;
      for (const match of text.matchAll(EVENT_END)) {
        const end = match.index + match[0].length;
        controller.enqueue(rewriteEvent(unfinished + text.slice(start, end), rewrite));
        unfinished = '';
        start = end;
      }
      const tailStart = Math.max(start, text.length - 3);
      unfinished += text.slice(start, tailStart);
      tail = text.slice(tailStart);
    },
    flush(controller) {
      if (unfinished + tail) controller.enqueue(rewriteEvent(unfinished + tail, rewrite));
    },
  });
}

function withBody(response: Response, body: BodyInit): Response {
  const { status, statusText, url, redirected } = response;
  const headers = new Headers(response.headers);
  headers.delete('content-length');
  headers.delete('content-encoding');
  const copy = new Response(body, { status, statusText, headers });
  return Object.defineProperties(copy, { url: { value: url }, redirected: { value: redirected } });
}

/** Shows `rewrite` each JSON-RPC message of a JSON or SSE response, on its way to the caller. */
export async function rewriteMessages(response: Response, rewrite: Rewrite): Promise<Response> {
  const type = response.headers.get('content-type') ?? '';
  if (!response.body) return response;
  if (/^text\/event-stream/i.test(type)) {
    const text = response.body.pipeThrough(new TextDecoderStream());
    return withBody(response, text.pipeThrough(rewriteEvents(rewrite)).pipeThrough(new TextEncoderStream()));
  }
  if (!/^application\/json/i.test(type)) return response;
  const bytes = await response.arrayBuffer();
  const replacement = rewrite(parseBody(bytes).message);
  return withBody(response, replacement === undefined ? bytes : JSON.stringify(replacement));
}
