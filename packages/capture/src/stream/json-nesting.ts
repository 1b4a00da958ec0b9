/** Tracks the depth of JSON text that arrives in pieces, to find where values end without parsing them. */
export class JsonNesting {
  depth = 0;
  private inString = false;
  private escaped = false;

  /** Reads until a bracket brings the depth to `depth`. Returns the index after it, or -1 at the end of the text. */
  until(depth: number, text: string, from = 0): number {
    let { inString, escaped } = this;
    let found = -1;
    for (let at = from; at < text.length; at++) {
      const code = text.charCodeAt(at);
      if (inString) {
        if (escaped) escaped = false;
        else if (code === 0x5c) escaped = true;
        // No JSON string holds a line feed, so ending one there limits the harm of a lost quote.
        else if (code === 0x22 || code === 0x0a) inString = false;
      } else if (code === 0x22) {
        inString = true;
      } else if ((code | 0x20) === 0x7b || (code | 0x20) === 0x7d) {
        this.depth += (code | 0x20) === 0x7b ? 1 : -1;
        if (this.depth !== depth) continue;
        found = at + 1;
        break;
      }
    }
    this.inString = inString;
    this.escaped = escaped;
    return found;
  }
}

/** The index after the object or array that starts at or after `from`, or -1 if it never closes. */
export function endOfJson(text: string, from = 0): number {
  return new JsonNesting().until(0, text, from);
}
