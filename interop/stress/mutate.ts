let state = Number(process.env.SEED ?? 1);

export function below(limit: number): number {
  state = (state * 48271) % 2147483647;
  return state % Math.max(limit, 1);
}

export function pick<Item>(items: readonly Item[]): Item {
  return items[below(items.length)] as Item;
}

const TOKENS = [
  ...'\r \n \r\n\r\n \t \0 \xff \xc3 " \' \\ \\u0072 { } [ ] : , = ?= =?base64? # ### $( ` << {{ null -1 1e999 ffffffff'.split(
    ' ',
  ),
  ' ',
  '"__proto__":',
  '"region":',
  'POST /mcp HTTP/1.1\r\n',
  'HTTP/1.1 200 OK\r\n',
  'Transfer-Encoding: chunked\r\n',
  'Content-Encoding: gzip\r\n',
  'Content-Length: 99999\r\n',
  'curl -H ',
];

const JSON_VALUES = ['null', '0', 'true', '""', '[]', '{}', '[null]', '{"toString":0}', '[[]]'];

const MUTATIONS: ((text: string, at: number, span: number, seeds: readonly string[]) => string)[] = [
  (text, at, span) => text.slice(0, at) + text.slice(at + span),
  (text, at, span) => text.slice(0, at + span) + text.slice(at),
  (text, at) => text.slice(0, at) + String.fromCharCode(below(256)) + text.slice(at + 1),
  (text, at) => text.slice(0, at) + pick(TOKENS) + text.slice(at),
  (text, at, span) => text.slice(0, at) + pick(TOKENS).repeat(span * pick([1, 1, 30])) + text.slice(at),
  (text, at) => text.slice(0, at),
  // Still JSON, but of a type that the reader does not expect.
  (text, at) =>
    text.slice(0, at) +
    text.slice(at).replace(/(?<=": ?)(?:"(?:[^"\\]|\\.)*"|\d+|\[[^[\]]*\]|\{[^{}]*\})/, pick(JSON_VALUES)),
  (text, at, span, seeds) => {
    const other = pick(seeds);
    const from = below(other.length);
    return text.slice(0, at) + other.slice(from, from + span) + text.slice(at);
  },
];

/** One of the seeds, damaged in a few places. Each character is one byte. */
export function mutated(seeds: readonly string[]): string {
  let text = pick(seeds);
  for (let left = 1 + below(4); left > 0; left--) {
    text = pick(MUTATIONS)(text, below(text.length), 1 + below(pick([4, 40, 400])), seeds);
  }
  return text;
}
