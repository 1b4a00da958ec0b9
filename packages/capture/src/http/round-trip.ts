import { type Exchange, MAX_RECORD_BYTES, type Sink, TOO_LARGE } from '../exchange.js';
import { HttpFramer } from './framer.js';
import { Pairing } from './pairing.js';

/** What a client sent from one request line on, and what came back, in a capture that keeps the two apart. */
export class RoundTrip {
  readonly line: number;
  private sent = '';
  private received = '';
  /** Why the trip cannot be read. */
  damage: string | undefined;

  constructor(line: number) {
    this.line = line;
  }

  send(text: string): void {
    if (this.sent.length + text.length > MAX_RECORD_BYTES) this.damage = `the request is ${TOO_LARGE}`;
    else this.sent += text;
  }

  receive(text: string): void {
    if (this.received.length < MAX_RECORD_BYTES) this.received += text;
  }

  finish(sink: Sink, adapt: (exchange: Exchange) => Exchange = (exchange) => exchange): void {
    const unreadable = (_line: number, message: string) => sink.unreadable(this.line, message);
    if (this.damage) return unreadable(this.line, this.damage);
    const pairing = new Pairing({
      exchange: (exchange) => sink.exchange(adapt({ ...exchange, line: this.line })),
      unreadable,
    });
    for (const text of [this.sent, this.received]) {
      const framer = new HttpFramer({ message: (message) => pairing.add(message), unreadable });
      framer.push(text);
      framer.end();
    }
    pairing.end();
  }
}
