import { readField } from '../codec/read-value.js';
import { METHOD, VERSION } from '../schema/mirrors.js';
import {
  type ExtractedHeader,
  type HeaderInput,
  type HeaderSnapshot,
  indexFields,
  NOT_MIRRORED,
  toFields,
} from './header-input.js';

/**
 * The transport's step, taken before the tool is known: copies the mirrored headers and marks the
 * malformed ones. Whether those matter is decided when the snapshot is given to `validateRequest`.
 *
 * @example
 * const headers = extractHeaders(req.rawHeaders);
 * headers['mcp-name']; // { ok: true, value: 'execute_sql', lines: ['execute_sql'] }
 */
export function extractHeaders(headers: HeaderInput): HeaderSnapshot;
export function extractHeaders(
  headers: HeaderInput | typeof NOT_MIRRORED,
): HeaderSnapshot | typeof NOT_MIRRORED;
export function extractHeaders(
  headers: HeaderInput | typeof NOT_MIRRORED,
): HeaderSnapshot | typeof NOT_MIRRORED {
  if (headers === NOT_MIRRORED) return headers;
  const snapshot: Record<string, ExtractedHeader> = {};
  for (const [name, field] of indexFields(toFields(headers))) {
    const lines = Object.freeze(typeof field === 'string' ? [field] : field);
    const value = readField(field, name !== VERSION.lowerCase && name !== METHOD.lowerCase);
    snapshot[name] = Object.freeze(
      typeof value === 'string'
        ? { ok: true, value, lines }
        : { ...value, message: `${name} ${value.message}`, lines },
    );
  }
  return Object.freeze(snapshot);
}
