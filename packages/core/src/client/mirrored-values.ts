import { valueAt } from '../json/objects.js';
import { parseBody } from '../json/parse-body.js';
import { planMessage } from '../schema/plans.js';
import type { Tool } from '../types.js';

export interface MirroredValue {
  readonly header: string;
  /** The keys that lead from the message to the value. */
  readonly path: string[];
  /** What the body has there; undefined if nothing. */
  readonly value: unknown;
}

/**
 * Each header that is recognised on this message, with its place and value in the body: for logs and
 * explanations that must not show the other arguments.
 *
 * @example
 * mirroredValues(body, tool).at(-1);
 * // { header: 'Mcp-Param-Region', path: ['params', 'arguments', 'region'], value: 'us-west1' }
 */
export function mirroredValues(body: unknown, tool?: Tool | null): MirroredValue[] {
  const { message } = parseBody(body);
  return planMessage(message, tool).mirrors.map((mirror) => ({
    header: mirror.header,
    path: [...mirror.path],
    value: valueAt(message, mirror.path),
  }));
}
