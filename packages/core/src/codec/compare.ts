import type { HeaderValue } from '../types.js';

const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;

export function isMirrorable(value: unknown): value is HeaderValue {
  if (typeof value === 'number') return Math.abs(value) < 2 ** 53;
  return typeof value === 'string' || typeof value === 'boolean';
}

function significantDigits(number: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./g, ''))?.[0];
}

/** Whether a header's decoded text standsFor this value. */
export function standsFor(text: string, value: HeaderValue): boolean {
  if (typeof value === 'string') return text === value;
  const canonical = String(value);
  // The digits are compared too, because `Number` rounds 42.0000000000000001 to 42.
  return (
    text === canonical ||
    (PLAIN_DECIMAL.test(text) &&
      Number(text) === value &&
      significantDigits(text) === significantDigits(canonical))
  );
}
