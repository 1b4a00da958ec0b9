import { EventSplitter, isEventStream, messageIn, withMessage } from '../catalog/event-stream.js';
import { parseBody } from '../json/parse-body.js';

/** Returns the message to send on in place of this one, or undefined to keep it. */
export type Rewrite = (message: unknown) => unknown;

function rewriteEvents(rewrite: Rewrite): TransformStream<string, string> {
  const splitter = new EventSplitter();
  const rewritten = (event: string) => {
    const replacement = rewrite(messageIn(event));
    return replacement === undefined ? event : withMessage(event, replacement);
  };
  return new TransformStream({
    transform(chunk, controller) {
      for (const event of splitter.push(chunk)) controller.enqueue(rewritten(event));
    },
    flush(controller) {
      if (splitter.rest()) controller.enqueue(rewritten(splitter.rest()));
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
  if (isEventStream(response)) {
    const text = response.body.pipeThrough(new TextDecoderStream());
    return withBody(response, text.pipeThrough(rewriteEvents(rewrite)).pipeThrough(new TextEncoderStream()));
  }
  if (!/^application\/json/i.test(type)) return response;
  const bytes = await response.arrayBuffer();
  const replacement = rewrite(parseBody(bytes).message);
  return withBody(response, replacement === undefined ? bytes : JSON.stringify(replacement));
}
