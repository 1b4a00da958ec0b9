import { asString, type JsonObject } from '../json/objects.js';
import type { KeyTree } from './key-tree.js';

export const FIRST_MODERN_VERSION = '2026-07-28';
export const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';
export const PARAM_PREFIX = 'Mcp-Param-';

/** A message as far as it is read. Any part may be absent or of another type, and then yields nothing. */
type Envelope = { method?: unknown; params?: JsonObject & { _meta?: JsonObject | null } } | null | undefined;

/** A header and the place in the message that it copies. */
export interface Mirror {
  readonly header: string;
  readonly lowerCase: string;
  readonly path: readonly string[];
  /** For an argument, its key if it is at the top level. */
  readonly key: string | undefined;
  /** Whether the value may be in the Base64 form. */
  readonly encodable: boolean;
  /** The annotation's name, for an `Mcp-Param-*` header. */
  readonly param: string | undefined;
}

/** All that one kind of request mirrors, in the order in which problems are listed. */
export interface Plan {
  readonly mirrors: readonly Mirror[];
  /** The input schema that the parameters come from. */
  readonly schema: JsonObject | undefined;
  /** Built for the first request that is checked. */
  keyTree: KeyTree | undefined;
  /** Of the keys in `params.arguments` that lead to a mirrored value, for `isSuspect`. */
  readonly argumentFilter: number;
  /** Set if the tool's name is known to need no encoding. */
  readonly hasPlainName?: boolean;
}

export function mirror(header: string, path: readonly string[], encodable: boolean, param?: string): Mirror {
  return {
    header,
    lowerCase: header.toLowerCase(),
    path,
    key: path.length > 3 ? undefined : path[2],
    encodable,
    param,
  };
}

export const VERSION = mirror('MCP-Protocol-Version', ['params', '_meta', VERSION_KEY], false);
export const METHOD = mirror('Mcp-Method', ['method'], false);

export function plan(mirrors: readonly Mirror[], schema?: JsonObject, argumentFilter = 0): Plan {
  return { mirrors, schema, keyTree: undefined, argumentFilter };
}

function namedBy(field: string): Plan {
  return plan([VERSION, METHOD, mirror('Mcp-Name', ['params', field], true)]);
}

const UNNAMED = plan([VERSION, METHOD]);
export const BY_NAME = namedBy('name');
export const NAME = BY_NAME.mirrors[2] as Mirror;
const BY_TASK = namedBy('taskId');

/** What a server defines with an input schema, named as in its listing: `tools/list`, `events/list`. */
export type Kind = 'tools' | 'events';

const KINDS = new Map<unknown, Kind>([
  ['tools/call', 'tools'],
  ['events/poll', 'events'],
  ['events/stream', 'events'],
  ['events/subscribe', 'events'],
  ['events/unsubscribe', 'events'],
]);

const PLANS = new Map<unknown, Plan>([
  ...[...KINDS.keys(), 'prompts/get'].map((method) => [method, BY_NAME] as const),
  ['resources/read', namedBy('uri')],
  ['tasks/get', BY_TASK],
  ['tasks/update', BY_TASK],
  ['tasks/cancel', BY_TASK],
]);

/** The standard headers of a method, for servers and clients alike. */
export function standardPlan(method: unknown): Plan {
  return PLANS.get(method) ?? UNNAMED;
}

/** Whether the message calls a tool or an event, whose arguments may be mirrored. */
export function calledKind(message: unknown): Kind | undefined {
  return KINDS.get((message as Envelope)?.method);
}

/** The name of the tool or event that the message calls. */
export function calledName(message: unknown): string | undefined {
  return calledKind(message) && asString((message as Envelope)?.params?.name);
}

export function declaredVersion(message: unknown): unknown {
  return (message as Envelope)?.params?._meta?.[VERSION_KEY];
}

/** Whether a header is due for what the body has at its path. */
export function isMirrored({ param }: Mirror, value: unknown): boolean {
  return param === undefined ? typeof value === 'string' : value !== undefined && value !== null;
}
