import type { HeaderValue } from '../types.js';

const PLAIN_DECIMAL = /^-?\d+(?:\.\d+)?$/;

export function isMirrorable(value: unknown): value is HeaderValue {
  if (typeof value === 'number') return Math.abs(value) < 2 ** 53;
  return typeof value === 'string' || typeof value === 'boolean';
}

function significantDigits(number: string): string | undefined {
  return /[1-9](?:\d*[1-9])?/.exec(number.replace(/e.*|\./gi, ''))?.[0];
}

/** Whether a numeral that JavaScript reads as `value` is just that: `Number` rounds 42.0000000000000001 to 42. */
export function isExact(numeral: string, value: number): boolean {
  return numeral === String(value) || significantDigits(numeral) === significantDigits(String(value));
}

/** Whether a header's decoded text stands for this value. */
export function standsFor(text: string, value: HeaderValue): boolean {
  if (typeof value === 'string') return text === value;
  return (
    text === String(value) || (PLAIN_DECIMAL.test(text) && Number(text) === value && isExact(text, value))
  );
}
