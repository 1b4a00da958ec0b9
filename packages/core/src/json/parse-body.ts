import { strictUtf8 } from './utf8.js';

// A symbol, so that no JSON body can pose as a ParsedBody; a shared one, so that ESM and CommonJS agree.
const PARSED: unique symbol = Symbol.for('mcp-headers.body');

export interface ParsedBody {
  readonly brand: typeof PARSED;
  /** False when the text or bytes were not JSON in UTF-8. */
  readonly ok: boolean;
  readonly message: unknown;
  /** The JSON text, if the body came as text or bytes. */
  readonly text: string | undefined;
}

function parsed(ok: boolean, message?: unknown, text?: string): ParsedBody {
  return { ok, message, text, brand: PARSED };
}

/**
 * Parses a body once, for code that must look inside before it validates. The result is valid as `body`
 * everywhere and, unlike the bare message, still lets `validateRequest` see repeated keys.
 *
 * @example
 * const body = parseBody(bytes);
 * validateRequest(headers, body, findTool(body.message));
 */
export function parseBody(body: unknown): ParsedBody {
  if (typeof body !== 'string') {
    if ((body as Partial<ParsedBody> | null | undefined)?.brand === PARSED) return body as ParsedBody;
    // Buffers and their views have this tag in every realm, and nothing that JSON yields has it.
    if (!(body as Uint8Array | null | undefined)?.[Symbol.toStringTag]) return parsed(true, body);
  }
  try {
    const source = typeof body === 'string' ? body : strictUtf8.decode(body as Uint8Array);
    // RFC 8259 lets parsers skip a byte order mark, and `Request#json` does.
    const text = source.charCodeAt(0) === 0xfeff ? source.slice(1) : source;
    return parsed(true, JSON.parse(text), text);
  } catch {
    return parsed(false);
  }
}
