import { buildHeaders, type Tool } from 'mcp-headers';

export interface Call {
  jsonrpc: '2.0';
  id: number;
  method: string;
  params: { name: string; arguments: Record<string, unknown>; _meta: object };
}

export interface Sample {
  readonly tool: Tool;
  readonly message: Call;
  readonly text: string;
  readonly lines: [string, string][];
  readonly isValid: boolean;
}

const WORDS =
  'owner repo region tenant query limit cursor branch path title labels state since format project zone'.split(
    ' ',
  );
const FOREIGN = ['Zürich', 'São Paulo', '東京リージョン', 'Kraków-południe'];

let seed = Number(process.env.SEED ?? 1);
const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;

/** As it would arrive: through JSON, so that no string is shared with the code that made it. */
export const received = <Value>(value: Value): Value => JSON.parse(JSON.stringify(value)) as Value;

function property(name: string): object {
  const description = `The ${name} to use for this operation`;
  return [
    { type: 'string', description },
    { description, type: 'string', enum: ['open', 'closed', 'all'] },
    { type: 'integer', description, minimum: 1, maximum: 100 },
    { type: 'boolean', default: false, description },
    { type: 'array', description, items: { type: 'string' } },
  ][below(5)] as object;
}

/** Its first two properties are mirrored. */
export function makeTool(name: string, size = 5 + below(11)): Tool & { inputSchema: { properties: object } } {
  const start = below(WORDS.length);
  const names = Array.from(
    { length: size },
    (_, at) => `${WORDS[(start + at) % WORDS.length]}${at < WORDS.length ? '' : at}`,
  );
  const mirrored = (key: string, type: string) => ({
    type,
    description: `The ${key}`,
    'x-mcp-header': key.replace(/./, (first) => first.toUpperCase()),
  });
  const types = ['string', ['string', 'string', 'integer', 'boolean'][below(4)]];
  const properties = Object.fromEntries(
    names.map((key, at) => [key, types[at] ? mirrored(key, types[at]) : property(key)]),
  );
  return received({ name, inputSchema: { type: 'object', properties, required: names.slice(0, 2) } });
}

function argument({ type }: { type: string }): unknown {
  if (type === 'integer') return below(5000);
  if (type === 'boolean') return below(2) === 0;
  if (type === 'array') return ['bug', 'help wanted'];
  // Three mirrored values in four are strings, so one in eight is in Base64.
  return below(6) === 0 ? FOREIGN[below(FOREIGN.length)] : `${WORDS[below(WORDS.length)]}-${below(1000)}`;
}

export function makeSample(
  tool: ReturnType<typeof makeTool>,
  id: number,
  isValid = true,
  more: object = {},
): Sample {
  const given = (Object.entries(tool.inputSchema.properties) as [string, { type: string }][]).slice(0, 5);
  const args = Object.fromEntries(given.map(([key, schema]) => [key, argument(schema)]));
  const _meta = {
    'io.modelcontextprotocol/protocolVersion': '2026-07-28',
    'io.modelcontextprotocol/clientInfo': { name: 'bench', version: '1.0.0' },
    'io.modelcontextprotocol/clientCapabilities': {},
  };
  const message: Call = {
    jsonrpc: '2.0',
    id,
    method: 'tools/call',
    params: { name: tool.name, arguments: { ...args, ...more }, _meta },
  };
  const text = JSON.stringify(message);
  const mirrored = Object.entries(buildHeaders(message, tool));
  if (!isValid) (mirrored[3] as string[])[1] = 'something-else';
  const lines: [string, string][] = [
    ['Host', 'mcp.example.com'],
    ['User-Agent', 'bench/1.0'],
    ['Accept', 'application/json, text/event-stream'],
    ['Authorization', `Bearer ${'t'.repeat(40)}`],
    ['Content-Type', 'application/json'],
    ['Content-Length', String(Buffer.byteLength(text))],
    ...mirrored,
  ];
  return { tool, message: JSON.parse(text) as Call, text, lines: received(lines), isValid };
}

export const tools = Array.from({ length: 100 }, (_, at) =>
  makeTool(`${['get', 'list', 'create', 'update'][at % 4]}_${WORDS[at % WORDS.length]}_${at}`),
);

/** One request in fifty has a wrong header. */
export const samples = Array.from({ length: 500 }, (_, id) =>
  makeSample(tools[below(tools.length)] as (typeof tools)[0], id, id % 50 !== 49),
);

export const validSamples = samples.filter(({ isValid }) => isValid);

const rows = Array.from({ length: 1200 }, (_, id) => ({ id, name: `row ${id}`, tags: ['a'], ok: true }));

/** About 64 KB each. */
export const largeSamples = tools.slice(0, 10).map((tool, id) => makeSample(tool, id, true, { rows }));

export function asHttp({ lines, text }: Sample): string {
  return `POST /mcp HTTP/1.1\r\n${lines.map((line) => `${line.join(': ')}\r\n`).join('')}\r\n${text}`;
}
