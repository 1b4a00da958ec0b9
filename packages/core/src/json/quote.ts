import { MAX_QUOTED } from '../limits.js';

const INVISIBLE = /[\p{C}\p{Zl}\p{Zp}]/gu;

export function escapeUnits(character: string): string {
  return character.replace(/[^]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Makes a client's value safe for a message: short, on one line and free of control characters. */
export function quote(value: unknown): string {
  if (typeof value === 'string') {
    const quoted = JSON.stringify(value.slice(0, MAX_QUOTED)).replace(INVISIBLE, escapeUnits);
    return value.length > MAX_QUOTED ? `${quoted}…` : quoted;
  }
  if (typeof value !== 'object' || value === null) return String(value);
  return Array.isArray(value) ? 'an array' : 'an object';
}
