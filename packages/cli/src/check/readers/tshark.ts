import type { Reader, Sink } from '../exchange.js';
import { startsWithRequest } from '../http/start-line.js';
import { Turn } from '../http/turn.js';
import { lineReader } from '../lines.js';

/** `tshark -z follow,tcp,raw`: a line of hex for each segment, indented for the second node. */
export function createReader(sink: Sink): Reader {
  let turn: Turn | undefined;
  let clientIsIndented = false;

  function finishTurn(): void {
    turn?.finish(sink);
    turn = undefined;
  }

  function line(bytes: Buffer, number: number): void {
    const text = bytes.toString('latin1');
    const hex = text.trim();
    if (/^(?:=====|Follow:)/.test(hex)) return finishTurn();
    if (hex === '' || /^(?:Filter|Node \d):/i.test(hex)) return;
    const segment = Buffer.from(hex, 'hex').toString('latin1');
    if (segment.length * 2 !== hex.length) {
      if (turn) turn.damage = `line ${number} of the stream is cut off, or is not hex`;
      else if (segment.length > 8) sink.fault(number, 'the line is cut off, or is not hex');
      return;
    }
    const isIndented = /^\s/.test(text);
    if (segment.startsWith('PRI * HTTP/2.0')) {
      sink.fault(number, 'this stream is binary HTTP/2; capture it with mitmproxy or curl --trace instead');
    } else if (startsWithRequest(segment) && (!turn || isIndented === clientIsIndented)) {
      finishTurn();
      turn = new Turn(number);
      clientIsIndented = isIndented;
    }
    if (isIndented === clientIsIndented) turn?.send(segment);
    else turn?.receive(segment);
  }

  return lineReader(sink, { line, end: finishTurn });
}
