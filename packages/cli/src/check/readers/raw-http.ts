import type { Reader, Sink } from '../exchange.js';
import { HttpFramer } from '../http/framer.js';
import { Pairing } from '../http/pairing.js';

/** HTTP/1.1 from the wire, in one direction or both, or as it is typed in docs and .http files. */
export function createReader(sink: Sink): Reader {
  const pairing = new Pairing(sink);
  const framer = new HttpFramer(
    (message) => pairing.add(message),
    (line, message) => sink.fault(line, message),
  );
  return {
    push: (chunk) => framer.push(chunk.toString('latin1')),
    end() {
      framer.end();
      pairing.end();
    },
  };
}
