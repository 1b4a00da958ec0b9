import { headerValue } from 'mcp-headers/internal';
import { MAX_RECORD_BYTES } from '../exchange.js';

const INFLATERS = {
  gzip: 'gunzipSync',
  deflate: 'inflateSync',
  br: 'brotliDecompressSync',
} as const;

/** The bytes of a body, after its Content-Encoding. Undefined if they cannot be recovered. */
export function decodeContent(latin1: string, headers: readonly string[]): Buffer | undefined {
  const bytes = Buffer.from(latin1, 'latin1');
  const encoding = headerValue(headers, 'content-encoding')?.trim().toLowerCase() ?? 'identity';
  // A tool that printed the body may have inflated it and kept the header.
  if (encoding === 'identity' || /^\s*(?:\{\s*"|event:|data:)/.test(latin1)) return bytes;
  try {
    const inflate = process.getBuiltinModule('node:zlib')[INFLATERS[encoding as keyof typeof INFLATERS]];
    return inflate(bytes, { maxOutputLength: MAX_RECORD_BYTES });
  } catch {
    return undefined;
  }
}
