import type { Reader, Sink } from '../exchange.js';
import { RoundTrip } from '../http/round-trip.js';
import { startsWithRequest } from '../http/start-line.js';
import { lineReader } from '../stream/lines.js';
import type { Format } from './format.js';

/** `tshark -z follow,tcp,raw`: a line of hex for each segment, indented for the second node. */
function createReader(sink: Sink): Reader {
  let trip: RoundTrip | undefined;
  let clientIsIndented = false;

  function finishTrip(): void {
    trip?.finish(sink);
    trip = undefined;
  }

  function line(bytes: Buffer, number: number): void {
    const text = bytes.toString('latin1');
    const hex = text.trim();
    if (/^(?:=====|Follow:)/.test(hex)) return finishTrip();
    if (hex === '' || /^(?:Filter|Node \d):/i.test(hex)) return;
    const segment = Buffer.from(hex, 'hex').toString('latin1');
    if (segment.length * 2 !== hex.length) {
      if (trip) trip.damage = `line ${number} of the stream is cut off, or is not hex`;
      else if (segment.length > 8) sink.unreadable(number, 'the line is cut off, or is not hex');
      return;
    }
    const isIndented = /^\s/.test(text);
    if (segment.startsWith('PRI * HTTP/2.0')) {
      sink.unreadable(
        number,
        'this stream is binary HTTP/2; capture it with mitmproxy or curl --trace instead',
      );
    } else if (startsWithRequest(segment) && (!trip || isIndented === clientIsIndented)) {
      finishTrip();
      trip = new RoundTrip(number);
      clientIsIndented = isIndented;
    }
    if (isIndented === clientIsIndented) trip?.send(segment);
    else trip?.receive(segment);
  }

  return lineReader(sink, { line, end: finishTrip });
}

export const tsharkStreams: Format = {
  find: (head) => head.search(/^[ \t]{0,80}Follow: (?:tcp|tls),raw/im),
  open: createReader,
};
