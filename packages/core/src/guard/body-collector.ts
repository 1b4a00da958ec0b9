const EMPTY = /* @__PURE__ */ new Uint8Array(0);

/** Gathers a body in one growing buffer, since a list of one-byte chunks would cost far more than the limit. */
export class BodyCollector {
  private buffer: Uint8Array = EMPTY;
  private length = 0;
  private readonly limit: number;

  constructor(limit: number) {
    this.limit = limit;
  }

  /** False once the body is over the limit. */
  add(chunk: Uint8Array): boolean {
    const length = this.length + chunk.length;
    if (length > this.limit) return false;
    if (this.length === 0) {
      this.buffer = chunk;
    } else {
      if (length > this.buffer.length) {
        const grown = new Uint8Array(Math.min(length * 2, this.limit));
        grown.set(this.bytes());
        this.buffer = grown;
      }
      this.buffer.set(chunk, this.length);
    }
    this.length = length;
    return true;
  }

  bytes(): Uint8Array {
    return this.length === this.buffer.length ? this.buffer : this.buffer.subarray(0, this.length);
  }
}
