import assert from 'node:assert/strict';
import { test } from 'uvu';
import { HttpFramer } from '../src/http/framer.js';
import { MAX_START_LINE } from '../src/http/start-line.js';
import { http } from '../../cli/test/support/traffic.js';

function frame(...pieces) {
  const found = [];
  const framer = new HttpFramer(
    ({ line, head }) => found.push(`${head.headers.length / 2} headers at ${line}`),
    (line) => found.push(`fault at ${line}`),
  );
  for (const piece of pieces) framer.push(piece);
  framer.end();
  return found;
}

const prose = `${'.'.repeat(999)}\n`.repeat(40);

for (const [name, [text, expected]] of Object.entries({
  'a broken request line': [http().replace('POST', 'POST.'), ['fault at 43']],
  'a stray header': ['Mcp-Method: ping', ['fault at 41']],
  'a request in a comment': ['# POST /mcp HTTP/1.1', []],
  'a header named in a sentence': ['Send Mcp-Method: ping', []],
  'an indented request': [http().replace(/^(?=.)/gm, '  '), ['6 headers at 41']],
})) {
  test(`${name} reads the same wherever a chunk ends`, () => {
    const whole = [prose, text, '\n', prose].join('');
    for (let offset = 0; offset <= text.length; offset++) {
      const cut = prose.length + offset + MAX_START_LINE;
      assert.deepEqual(frame(whole.slice(0, cut), whole.slice(cut)), expected);
    }
  });
}

test.run();
