import assert from 'node:assert/strict';
import { test } from 'uvu';
import { http } from '../../cli/test/support/traffic.js';
import { MAX_START_LINE } from '../src/http/start-line.js';
import { Splitter } from '../src/text/splitter.js';

function split(...pieces) {
  const found = [];
  const sink = {
    exchange: ({ line, headers }) => found.push(`${headers.length / 2} headers at ${line}`),
    unreadable: (line) => found.push(`unreadable at ${line}`),
  };
  const reader = new Splitter(sink, new Map()).reader();
  for (const piece of pieces) reader.push(Buffer.from(piece));
  reader.end();
  return found;
}

const prose = `${'.'.repeat(999)}\n`.repeat(40);
const framed = `GET / HTTP/1.1\n\n{}\n`;

for (const [name, [text, expected]] of Object.entries({
  'a broken request line': [http().replace('POST', 'POST.'), ['6 headers at 45']],
  'a stray header': ['Mcp-Method: ping', ['1 headers at 44']],
  'a request in a comment': ['# POST /mcp HTTP/1.1', []],
  'a header named in a sentence': ['Send Mcp-Method: ping', []],
  'an indented request': [http().replace(/^(?=.)/gm, '  '), ['6 headers at 44']],
  'a record': ['{"headers":{"mcp-method":"ping"}}', ['1 headers at 44']],
})) {
  test(`${name} reads the same wherever a chunk ends, before and after an HTTP message`, () => {
    for (const start of ['\n\n\n', framed]) {
      const whole = [start, prose, text, '\n', prose].join('');
      for (let offset = 0; offset <= text.length; offset++) {
        for (const cut of [prose.length + offset, prose.length + offset + MAX_START_LINE])
          assert.deepEqual(split(whole.slice(0, cut), whole.slice(cut)), expected);
      }
    }
  });
}

test.run();
