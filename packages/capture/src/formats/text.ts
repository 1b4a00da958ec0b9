import { CURL_IN_TEXT } from '../curl/start.js';
import type { Sink } from '../exchange.js';
import { findStartLine } from '../http/start-line.js';
import type { CaptureStart, Format } from './format.js';

const JSON_OR_HEADER = /^[ \t]*(?:\{\s*["}]|\[\s*[{\]]|mcp-(?:method|protocol-version):)/im;

function firstOfHttp(head: string): number {
  return Math.min(
    ...[findStartLine(head, 0)?.start ?? -1, head.search(CURL_IN_TEXT)].filter((offset) => offset >= 0),
  );
}

export async function splitterFor(
  sink: Sink,
  { keyMap = new Map<string, string>() }: CaptureStart,
): Promise<import('../text/splitter.js').Splitter> {
  return new (await import('../text/splitter.js')).Splitter(sink, keyMap);
}

/** Logs, pastes, terminals and raw HTTP, in any mix. It is also tried on what nothing recognises. */
export const anyText: Format = {
  find(head) {
    const offset = Math.min(firstOfHttp(head), JSON_OR_HEADER.exec(head)?.index ?? Infinity);
    return Number.isFinite(offset) ? offset : -1;
  },
  hasResponses: (head) => Number.isFinite(firstOfHttp(head)),
  open: async (sink, start) => (await splitterFor(sink, start)).reader(),
};
