import { tryParse } from 'mcp-headers/internal';
import { InputError, type Place, toInputError } from '../io/errors.js';
import { Source } from '../io/source.js';
import { type Document, type Locate, SyntaxErrorAt } from './document.js';
import { findTools, type ToolEntry } from './find-tools.js';
import { eventDocuments, jsonDocument, jsonDocuments } from './json-documents.js';
import { withoutProse } from './prose.js';

const MAX_FILE_BYTES = 64 << 20;

export const NO_TOOLS = 'no tools found; expected a schema, a tool, an array of tools or a tools/list result';

async function readText(source: Source): Promise<string> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of source.read()) {
    bytes += chunk.length;
    if (bytes > MAX_FILE_BYTES)
      throw new Error(`larger than the limit of ${MAX_FILE_BYTES >> 20} MiB for a tool list`);
    chunks.push(chunk);
  }
  // A bare CR ends a line in JSON, YAML and SSE alike.
  return Buffer.concat(chunks)
    .toString()
    .replace(/\r(?!\n)/g, '\n');
}

async function parseDocuments(whole: string, file: string): Promise<Document[]> {
  const value = tryParse(whole);
  if (value !== undefined) return [jsonDocument(value, whole, 0)];
  if (whole.includes('\0')) throw new Error('binary data, or UTF-16 without a byte order mark');
  if (whole.trim() === '') throw new Error('the file is empty');
  const text = withoutProse(whole);
  if (!/\.ya?ml(?:\.gz)?$/i.test(file)) {
    if (/^data: ?\{/m.test(text)) return eventDocuments(text);
    // Lines above the first bracket are a title, or the head of a response that `curl -i` saved.
    const start = /^\s*[{[]/.test(text) ? 0 : text.search(/^(?:\{|\[[ \t]*(?:\{|\r?$))/m);
    if (start >= 0) return jsonDocuments(text, start);
  }
  return (await import('./yaml-documents.js')).yamlDocuments(text);
}

function placeFinder(file: string, text: string): (offset: number) => Place {
  let starts: number[] | undefined;
  return (offset) => {
    starts ??= [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
    let low = 0;
    for (let high = starts.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if ((starts[middle] as number) <= offset) low = middle;
      else high = middle;
    }
    return { file, line: low + 1, column: offset - (starts[low] as number) + 1 };
  };
}

function toolsOf(document: Document, file: string, placeAt: (offset: number) => Place): ToolEntry[] {
  let locator: Promise<Locate> | undefined;
  return findTools(document.value).map((tool) => ({
    ...tool,
    file,
    async place(keys, isOnTool) {
      const locate = await (locator ??= document.locator());
      return placeAt(
        locate([...(isOnTool && tool.definition ? tool.keys.slice(0, -1) : tool.keys), ...keys]),
      );
    },
  }));
}

/**
 * The tools in a JSON, YAML or SSE file. A file that the user did not name, and that shows no sign of a
 * schema, is someone else's: it may have no tools, or not even parse.
 */
export async function readTools(path: string, named = true): Promise<ToolEntry[]> {
  const source = new Source(path);
  const file = source.name;
  let placeAt = placeFinder(file, '');
  try {
    const text = await readText(source);
    if (!named && !/input_?schema|mcp.?header|properties|\btools\b/i.test(text)) return [];
    placeAt = placeFinder(file, text);
    const tools = (await parseDocuments(text, file)).flatMap((document) => toolsOf(document, file, placeAt));
    if (tools.length === 0 && (named || /x-mcp-header/i.test(text))) throw new Error(NO_TOOLS);
    return tools;
  } catch (error) {
    if (error instanceof SyntaxErrorAt) throw new InputError(placeAt(error.offset), error.message);
    throw toInputError(error instanceof RangeError ? new Error('nested too deeply to read') : error, file);
  }
}
