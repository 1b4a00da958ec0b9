import { InputError, toInputError } from '../errors.js';
import { peek, type Source } from '../io/source.js';
import type { Exchange, Reader } from './exchange.js';
import { SNIFF_BYTES } from './signs.js';
import { type CaptureFormat, sniff } from './sniff.js';
import { undecorated } from './undecorate.js';

export interface CaptureListener {
  exchange(exchange: Exchange, format: CaptureFormat): void;
  fault(error: InputError): void;
  /** Awaited after each piece of input, so that a slow consumer holds the reading back. */
  pause(bytes: number): Promise<void>;
}

/** Reads one capture of any format. `isAlone` says that no other can send the run back to this one. */
export async function readCapture(
  source: Source,
  isAlone: boolean,
  listener: CaptureListener,
): Promise<void> {
  const file = source.name;
  let reader: Reader | undefined;
  let mayBeReadAgain = true;
  try {
    const [head, chunks] = await peek(undecorated(source.read(() => mayBeReadAgain)), SNIFF_BYTES);
    const format = sniff(head, file);
    mayBeReadAgain = format.hasResponses || !isAlone;
    reader = await format.open({
      exchange: (exchange) => listener.exchange(exchange, format),
      fault: (line, message) => listener.fault(new InputError({ file, line }, message)),
    });
    for await (const chunk of chunks) {
      reader.push(chunk === head ? chunk.subarray(format.skip) : chunk);
      await listener.pause(chunk.length);
    }
  } catch (error) {
    listener.fault(toInputError(error, file));
  }
  reader?.end();
}
