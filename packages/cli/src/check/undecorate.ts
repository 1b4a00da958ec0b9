import { type Chunks, peek } from '../io/source.js';
import { findCleaners } from './decorations.js';
import { SNIFF_BYTES } from './signs.js';

/** A line's prefix or a colour code that the next chunk may complete. */
const UNFINISHED = new RegExp(String.raw`(?:\n[^\n]{0,512}|\x1b[[\d;]{0,40})$`);

/** A capture without the colours, prefixes and indent that it got on its way here. Line numbers stay. */
export async function* undecorated(chunks: Chunks): Chunks {
  const [head, all] = await peek(chunks, SNIFF_BYTES);
  let held = '\n';
  const cleaners = findCleaners(held + head.toString('latin1', 0, SNIFF_BYTES));
  if (cleaners.length === 0) return yield* all;
  let added = held.length;
  const clean = (text: string) => {
    const cleaned = cleaners.reduce((each, cleaner) => cleaner(each), text).slice(added);
    if (text !== '') added = 0;
    return Buffer.from(cleaned, 'latin1');
  };
  try {
    for await (const chunk of all) {
      const text = held + chunk.toString('latin1');
      held = UNFINISHED.exec(text.slice(-1024))?.[0] ?? '';
      yield clean(text.slice(0, text.length - held.length));
    }
  } finally {
    // Also what came before a fault in the stream is worth reading.
    yield clean(held);
  }
}
