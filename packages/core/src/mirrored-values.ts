import { planFor } from './lib/client-plan.js';
import { mirroredValue } from './lib/mirrors.js';
import { parseBody } from './parse-body.js';
import type { Tool } from './types.js';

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
  return planFor(message, tool).mirrors.map((mirror) => ({
    header: mirror.header,
    path: [...mirror.path],
    value: mirroredValue(message, mirror),
  }));
}
