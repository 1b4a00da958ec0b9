// The official SDK keeps its header functions in an internal chunk, under minified export names.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import type { Call } from './workload.js';

export type Declarations = readonly object[];

interface Internals {
  scanXMcpHeaderDeclarations(this: void, schema: unknown): { declarations: Declarations };
  validateMcpParamHeaders(this: void, declarations: Declarations, args: unknown, headers: Headers): unknown;
  validateStandardRequestHeaders(this: void, request: object, route: object): unknown;
  buildMcpParamHeaders(this: void, declarations: Declarations, args: unknown): Record<string, string>;
  encodeMcpParamValue(this: void, value: string): string;
  decodeMcpParamValue(this: void, value: string): string | undefined;
}

async function internal<Name extends keyof Internals>(side: string, name: Name): Promise<Internals[Name]> {
  const folder = dirname(fileURLToPath(import.meta.resolve(`@modelcontextprotocol/${side}`)));
  const chunk = join(folder, readdirSync(folder).find((file) => /^src-.*\.mjs$/.test(file)) ?? '');
  const exported = Object.values((await import(pathToFileURL(chunk).href)) as object) as { name?: string }[];
  const found = exported.find((each) => each?.name === name);
  if (found) return found as Internals[Name];
  const contents = `${readFileSync(chunk, 'utf8')}\nexport default ${name};`;
  const { outputFiles } = buildSync({
    stdin: { contents, resolveDir: folder },
    bundle: true,
    format: 'esm',
    platform: 'node',
    write: false,
  });
  const url = `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`;
  return ((await import(url)) as { default: Internals[Name] }).default;
}

export const scan = await internal('server', 'scanXMcpHeaderDeclarations');
export const decode = await internal('server', 'decodeMcpParamValue');
export const encode = await internal('client', 'encodeMcpParamValue');
const validateParams = await internal('server', 'validateMcpParamHeaders');
const validateStandard = await internal('server', 'validateStandardRequestHeaders');
const buildParams = await internal('client', 'buildMcpParamHeaders');

const classification = { era: 'modern', revision: '2026-07-28' };

/** As `createMcpHandler` calls them. */
export function accepts(headers: Headers, message: Call, declarations: Declarations): boolean {
  const request = {
    httpMethod: 'POST',
    protocolVersionHeader: headers.get('mcp-protocol-version') ?? undefined,
    mcpMethodHeader: headers.get('mcp-method') ?? undefined,
    mcpNameHeader: headers.get('mcp-name') ?? undefined,
  };
  return (
    validateStandard(request, { messageKind: 'request', message, classification }) === undefined &&
    validateParams(declarations, message.params.arguments, headers) === undefined
  );
}

/** As the client does on each call: it scans the schema, and its transport encodes the name. */
export function build({ method, params }: Call, schema: unknown): Record<string, string> {
  const headers = buildParams(scan(schema).declarations, params.arguments);
  headers['MCP-Protocol-Version'] = classification.revision;
  headers['Mcp-Method'] = method;
  headers['Mcp-Name'] = encode(params.name);
  return headers;
}
