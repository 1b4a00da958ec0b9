import { decodeHeaderValue, encodeHeaderValue } from 'mcp-headers';
import { EXIT } from '../io/errors.js';
import { flush, warn, write } from '../io/output.js';
import { printable } from '../io/text.js';

export function encode(value: string): Promise<void> {
  write(`${encodeHeaderValue(value)}\n`);
  return flush();
}

export function decode(raw: string, options: { raw?: true }): Promise<void> {
  const decoded = decodeHeaderValue(raw);
  if (decoded.ok) {
    write(`${options.raw ? decoded.value : printable(decoded.value)}\n`);
  } else {
    warn(`${decoded.message} [${decoded.rule}]`);
    process.exitCode = EXIT.faulty;
  }
  return flush();
}
