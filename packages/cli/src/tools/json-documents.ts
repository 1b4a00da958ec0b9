import { endOfJson, eventData } from '@mcp-headers/capture';
import { tryParse } from 'mcp-headers/internal';
import type { Document } from './document.js';

export function jsonDocument(value: unknown, json: string, start: number): Document {
  return { value, locator: async () => (await import('./json-tree.js')).jsonLocator(json, start) };
}

async function parseDocument(json: string, start: number): Promise<Document> {
  const value = tryParse(json);
  if (value === undefined) throw (await import('./json-tree.js')).findSyntaxError(json, start);
  return jsonDocument(value, json, start);
}

/** One JSON value after another, such as saved pages of a listing. */
export async function jsonDocuments(text: string, from: number): Promise<Document[]> {
  const documents: Document[] = [];
  // A Markdown fence is not content.
  const content = /(?!`)\S/g;
  for (content.lastIndex = from; content.test(text); ) {
    const start = content.lastIndex - 1;
    const end = endOfJson(text, start);
    content.lastIndex = end < 0 ? text.length : end;
    documents.push(await parseDocument(text.slice(start, content.lastIndex), start));
  }
  return documents;
}

export async function eventDocuments(text: string): Promise<Document[]> {
  const documents: Document[] = [];
  // Padding each further line keeps the offsets of an event whose data has several.
  const lineBreak = text.includes('\r') ? '\r\n      ' : '\n      ';
  let start = 0;
  for (const data of eventData(text).filter((each) => each.trim() !== '')) {
    start = text.indexOf(data.split('\n', 1)[0] as string, start + 1);
    documents.push(await parseDocument(data.replaceAll('\n', lineBreak), start));
  }
  return documents;
}
