import type { Reader, Sink } from '../exchange.js';
import { HttpFramer } from '../http/framer.js';
import { Pairing } from '../http/pairing.js';
import { findStartLine } from '../http/start-line.js';
import type { Format } from './format.js';

/** HTTP/1.1 from the wire, in one direction or both, or as it is typed in docs and .http files. */
function createReader(sink: Sink): Reader {
  const pairing = new Pairing(sink);
  const framer = new HttpFramer(
    (message) => pairing.add(message),
    (line, message) => sink.unreadable(line, message),
  );
  return {
    push: (chunk) => framer.push(chunk.toString('latin1')),
    end() {
      framer.end();
      pairing.end();
    },
  };
}

export const rawHttp: Format = {
  // Header lines without a request line count too: the reader says what they lack.
  find: (head) => findStartLine(head, 0)?.start ?? head.search(/^[ \t]*mcp-method:/im),
  hasResponses: true,
  open: createReader,
};
