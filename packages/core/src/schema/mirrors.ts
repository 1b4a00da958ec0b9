import { type JsonObject, valueAt } from '../json/objects.js';
import type { KeyTree } from './key-tree.js';

export const FIRST_MODERN_VERSION = '2026-07-28';
export const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
export const PARAM_PREFIX = 'Mcp-Param-';
export const TOOL_CALL = 'tools/call';

/** A message as far as it is read. Any part may be absent or of another type, and then yields nothing. */
type Envelope = { method?: unknown; params?: JsonObject & { _meta?: JsonObject | null } } | null | undefined;

/** A header and the place in the message that it copies. */
export interface Mirror {
  readonly header: string;
  readonly lowerCase: string;
  readonly path: readonly string[];
  /** Whether the value may be in the Base64 form. */
  readonly encodable: boolean;
  /** The annotation's name, for an `Mcp-Param-*` header. */
  readonly param: string | undefined;
}

/** All that one kind of request mirrors, in the order in which problems are listed. */
export interface Plan {
  readonly mirrors: readonly Mirror[];
  /** Built when the first body arrives as text. */
  keyTree: KeyTree | undefined;
}

export function mirror(header: string, path: readonly string[], encodable: boolean, param?: string): Mirror {
  return { header, lowerCase: header.toLowerCase(), path, encodable, param };
}

export const VERSION = mirror('MCP-Protocol-Version', ['params', '_meta', VERSION_KEY], false);
export const METHOD = mirror('Mcp-Method', ['method'], false);

export function plan(mirrors: readonly Mirror[]): Plan {
  return { mirrors, keyTree: undefined };
}

function namedBy(field: string): Plan {
  return plan([VERSION, METHOD, mirror('Mcp-Name', ['params', field], true)]);
}

const UNNAMED = plan([VERSION, METHOD]);
export const BY_NAME = namedBy('name');
const BY_TASK = namedBy('taskId');

const PLANS = new Map<unknown, Plan>([
  [TOOL_CALL, BY_NAME],
  ['prompts/get', BY_NAME],
  ['events/poll', BY_NAME],
  ['events/stream', BY_NAME],
  ['events/subscribe', BY_NAME],
  ['events/unsubscribe', BY_NAME],
  ['resources/read', namedBy('uri')],
  ['tasks/get', BY_TASK],
  ['tasks/update', BY_TASK],
  ['tasks/cancel', BY_TASK],
]);

/** The standard headers of a method, for servers and clients alike. */
export function standardPlan(method: unknown): Plan {
  return PLANS.get(method) ?? UNNAMED;
}

/** The tool's name, if the message is a `tools/call` that has one. */
export function calledTool(message: unknown): string | undefined {
  const name = (message as Envelope)?.method === TOOL_CALL && (message as Envelope)?.params?.name;
  return typeof name === 'string' ? name : undefined;
}

export function declaredVersion(message: unknown): unknown {
  return (message as Envelope)?.params?._meta?.[VERSION_KEY];
}

/** What the message has at a mirror's path. Naming the envelope's keys is several times faster than a loop. */
export function mirroredValue(message: unknown, mirror: Mirror): unknown {
  const envelope = message as Envelope;
  if (mirror.param !== undefined) return valueAt(envelope?.params?.arguments, mirror.path, 2);
  if (mirror === VERSION) return declaredVersion(message);
  return mirror === METHOD ? envelope?.method : envelope?.params?.[mirror.path[1] as string];
}
