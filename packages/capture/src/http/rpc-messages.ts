import { createParser } from 'eventsource-parser';
import { isObject, type JsonObject, tryParse } from 'mcp-headers/internal';

export function eventData(stream: string): string[] {
  const data: string[] = [];
  // The parser emits an event only at a blank line, which a saved stream often lacks.
  createParser({ onEvent: (event) => data.push(event.data) }).feed(`${stream}\n\n`);
  return data;
}

export function isAnswer(message: unknown): message is JsonObject {
  return isObject(message) && ('result' in message || 'error' in message);
}

/** The JSON-RPC response in a JSON or SSE body. */
export function findAnswer(body: string | undefined): JsonObject | undefined {
  if (!body) return undefined;
  return (/^\s*\{/.test(body) ? [body] : eventData(body)).map(tryParse).find(isAnswer);
}
