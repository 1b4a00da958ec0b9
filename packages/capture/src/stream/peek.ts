export type Chunks = AsyncIterable<Buffer, void>;

/** The first `size` bytes or more, and the whole stream with them. */
export async function peek(chunks: Chunks, size: number): Promise<[head: Buffer, all: Chunks]> {
  const iterator = chunks[Symbol.asyncIterator]();
  const parts: Buffer[] = [];
  let failure: Error | undefined;
  try {
    for (let length = 0; length < size; ) {
      const next = await iterator.next();
      if (next.done) break;
      parts.push(next.value);
      length += next.value.length;
    }
  } catch (error) {
    // What came before a fault is still worth reading.
    if (parts.length === 0) throw error;
    failure = error as Error;
  }
  const head = Buffer.concat(parts);
  async function* all(): Chunks {
    yield head;
    if (failure) throw failure;
    yield* { [Symbol.asyncIterator]: () => iterator };
  }
  return [head, all()];
}
