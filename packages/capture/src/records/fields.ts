import { asNumber, dig, isObject, type JsonObject } from 'mcp-headers/internal';
import { LogKey } from './log-key.js';

export interface LogField {
  readonly key: LogKey;
  readonly value: unknown;
}

/** The parts of one record that may describe a request. */
export interface RecordFields {
  /** Single mirrored headers. */
  readonly picked: LogField[];
  /** Lists or maps of headers. */
  readonly lists: LogField[];
  /** What stands under a key such as `body`. */
  readonly bodies: LogField[];
  /** JSON-RPC messages, text that may be JSON, and arrays that may hold records. */
  readonly others: LogField[];
  method?: string | undefined;
  target?: string;
  status?: number;
  isResponse?: boolean;
}

const MAX_DEPTH = 32;

export function isRpcMessage(value: unknown): value is JsonObject {
  return (
    isObject(value) &&
    ('jsonrpc' in value ||
      (typeof value.method === 'string' && isObject(value.params) && !('headers' in value)))
  );
}

/** OpenTelemetry wraps each value in an object that names its type. */
function unwrap(value: unknown, depth: number): unknown {
  if (!isObject(value) || depth > MAX_DEPTH) return value;
  const list = dig(value.arrayValue, 'values');
  if (Array.isArray(list)) return list.map((each) => unwrap(each, depth + 1));
  return value.stringValue ?? value.intValue ?? value.boolValue ?? dig(value.kvlistValue, 'values') ?? value;
}

/** A key and a value, as a pair or as an object. */
function entryOf(item: unknown): [string, unknown] | undefined {
  const [key, value] = isObject(item)
    ? [item.key ?? item.name ?? item.Key ?? item.Name, item.value ?? item.Value]
    : Array.isArray(item)
      ? (item as unknown[])
      : [];
  return typeof key === 'string' && value !== undefined ? [key, value] : undefined;
}

function addField(fields: RecordFields, key: LogKey, wrapped: unknown, depth: number): void {
  const value = typeof wrapped === 'object' ? unwrap(wrapped, depth) : wrapped;
  const { role } = key;
  if (role === 'status' && asNumber(value) >= 100) fields.status ??= asNumber(value);
  else if (key.isOfResponse) addOther(fields, key, value, depth);
  else if (role === 'header' && !isObject(value)) fields.picked.push({ key, value });
  else if (role === 'body') fields.bodies.push({ key, value });
  else if (role === 'headers') fields.lists.push({ key, value });
  else if (role === undefined || typeof value !== 'string' || value.startsWith('{'))
    addOther(fields, key, value, depth);
  else if (role === 'method')
    fields.method ??= /^(?:POST|GET|DELETE|OPTIONS|HEAD|PUT|PATCH)\b(?!\/)/i.exec(value)?.[0].toUpperCase();
  else if (role === 'target') fields.target ??= value;
  else if (role === 'direction') fields.isResponse ||= /^(?:http.)?resp/i.test(value);
}

function addOther(fields: RecordFields, key: LogKey, value: unknown, depth: number): void {
  if (typeof value === 'string') {
    if (value.length > 20 && (value.includes('{') || value.includes('\n')))
      fields.others.push({ key, value });
  } else if (isRpcMessage(value)) fields.others.push({ key, value });
  else addFields(fields, key, value, depth + 1);
}

/** Sorts what an object or a list of keys and values holds. It never looks inside a body. */
export function addFields(fields: RecordFields, key: LogKey, value: unknown, depth = 0): RecordFields {
  if (depth > MAX_DEPTH) return fields;
  if (isObject(value)) {
    for (const name in value) addField(fields, key.child(name), value[name], depth);
  } else if (Array.isArray(value)) {
    if (!entryOf(value[0])) fields.others.push({ key, value });
    else
      for (const [name, member] of value.map(entryOf).filter((entry) => !!entry))
        addField(fields, key.child(name), member, depth);
  }
  return fields;
}

export function noFields(): RecordFields {
  return { picked: [], lists: [], bodies: [], others: [] };
}

/** An array that is not a list of keys and values. */
export function isRecordList(value: unknown): value is unknown[] {
  return Array.isArray(value) && !entryOf(value[0]);
}
