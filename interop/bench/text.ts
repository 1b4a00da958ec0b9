import assert from 'node:assert/strict';
import { createValidator } from 'mcp-headers';
import { inTurns, micros, row, section, timed, times } from './measure.js';
import { makeSample, makeTool, received } from './workload.js';

const range = (length: number) => Array.from({ length: Math.ceil(length) }, (_, at) => at);
const repeated = (text: string, bytes: number) => text.repeat(bytes / JSON.stringify(text).length);

const SHAPES: Record<string, (bytes: number) => object> = {
  'one long string': (bytes) => ({ data: 'QUJD'.repeat(bytes / 4) }),
  'source code': (bytes) => ({ code: repeated('if (name === "a") {\n  say("it\'s \\"b\\"");\n}\n', bytes) }),
  records: (bytes) => ({
    rows: range(bytes / 55).map((id) => ({ id, name: `row ${id}`, tags: ['a'], ok: true })),
  }),
  'chat messages': (bytes) => ({
    messages: range(bytes / 200).map((at) => ({
      role: 'user',
      content: [{ type: 'text', text: 'hello there, how is it going '.repeat(1 + (at % 9)) }],
    })),
  }),
  UUIDs: (bytes) => ({ ids: range(bytes / 39).map(() => crypto.randomUUID()) }),
  numbers: (bytes) => ({ vector: range(bytes / 8).map((at) => (at % 9973) / 1000 + 10) }),
  'many keys': (bytes) => Object.fromEntries(range(bytes / 16).map((at) => [`key${at}`, at])),
};

const tool = makeTool('upload');
const validate = createValidator([tool]);

section('A body given as text', 'Body', '`JSON.parse`', 'Validation, parsing included', 'Ratio');
for (const [shape, fill] of Object.entries(SHAPES)) {
  for (const [size, bytes] of Object.entries({ '1 KB': 600, '64 KB': 64_000, '4 MiB': 4_000_000 })) {
    const { lines, text } = received(makeSample(tool, 1, true, fill(bytes)));
    const raw = lines.flat();
    const calls = range(100_000 / bytes);
    const { bare, ours } = await inTurns(
      {
        bare: timed(calls.length, () => calls.forEach(() => assert.ok(JSON.parse(text)))),
        ours: timed(calls.length, () => calls.forEach(() => assert.ok(validate(raw, text).ok))),
      },
      bytes > 1e6 ? 5 : undefined,
    );
    row(`${shape}, ${size}`, micros(bare), micros(ours), times(ours / bare));
  }
}
