import { dig, isObject, tryParse } from 'mcp-headers/internal';
import { addHeaderLine } from '../exchange.js';

function addLines(flat: string[], name: unknown, value: unknown): boolean {
  if (typeof name !== 'string') return false;
  if (typeof value === 'string') return flat.push(name, value) > 0;
  for (const item of Array.isArray(value) ? (value as unknown[]) : [value]) {
    const line = dig(item, 'value') ?? item;
    if (typeof line === 'string') flat.push(name, line);
    else if (typeof line === 'number' || typeof line === 'boolean') flat.push(name, String(line));
    else if (line !== null) return false;
  }
  return true;
}

/** Flattens headers as JSON holds them: an object, pairs, HAR's names and values, lines or a flat list. */
export function headerList(headers: unknown): string[] | undefined {
  const flat: string[] = [];
  if (isObject(headers)) {
    for (const name in headers) if (!addLines(flat, name, headers[name])) return undefined;
    return flat;
  }
  if (typeof headers === 'string') {
    const parsed = tryParse(headers);
    if (typeof parsed === 'object') return headerList(parsed);
    return /^[\w-]+: /m.test(headers) ? headerList(headers.trim().split(/\r?\n/)) : undefined;
  }
  if (!Array.isArray(headers)) return undefined;
  if (headers.every((each) => typeof each === 'string')) {
    if (!headers[0]?.includes(':', 1)) return headers.length % 2 === 0 ? headers : undefined;
    for (const line of headers) addHeaderLine(flat, line);
    return flat;
  }
  const isSound = headers.every((each) =>
    isObject(each)
      ? addLines(
          flat,
          each.name ?? each.key ?? each.Name ?? each.Key,
          each.value ?? each.values ?? each.Value,
        )
      : Array.isArray(each) && addLines(flat, each[0], each[1]),
  );
  return isSound ? flat : undefined;
}
