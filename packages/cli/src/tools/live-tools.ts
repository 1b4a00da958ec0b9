import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listAllPages } from 'mcp-headers/internal';
import { InputError } from '../io/errors.js';
import { type LiveTarget, redact } from '../io/live-target.js';
import { shorten } from '../io/text.js';
import { findTools, type ToolEntry } from './find-tools.js';
import manifest from '../../../../package.json' with { type: 'json' };

/** `listTools()` would hide the very tools that must be reported, so the result is taken as it is. */
const AS_IT_IS = {
  '~standard': { version: 1, vendor: manifest.name, validate: (value: unknown) => ({ value }) },
} as const;

function reasonFor(error: unknown): string {
  const { message, cause, status } = error as Error & { status?: number };
  const detail = cause instanceof Error && !message.includes(cause.message) ? ` (${cause.message})` : '';
  const isAuth = status === 401 || status === 403 || /unauthorized|\b40[13]\b/i.test(message);
  return `${message}${detail}${isAuth ? "; give credentials with --header 'Authorization: …'" : ''}`;
}

async function listTools(
  transport: Transport,
  file: string,
  timeout: number,
  clean: (text: string) => string,
): Promise<ToolEntry[]> {
  const client = new Client(
    { name: manifest.name, version: manifest.version },
    { versionNegotiation: { mode: 'auto' } },
  );
  try {
    await client.connect(transport, { timeout });
    const { definitions } = await listAllPages('tools', (params) =>
      client.request({ method: 'tools/list', params }, AS_IT_IS, { timeout }),
    );
    const tools = findTools({ tools: definitions });
    if (tools.length === 0) throw new Error('the server has none');
    return tools.map((tool) => ({ ...tool, file, place: () => Promise.resolve({ file }) }));
  } catch (error) {
    throw new InputError({ file }, `cannot list tools: ${shorten(clean(reasonFor(error)), 400)}`);
  } finally {
    await client.close();
    await transport.close();
  }
}

export function toolsAtUrl(target: LiveTarget, timeout: number): Promise<ToolEntry[]> {
  // A redirect would take the user's headers to another address.
  const transport = new StreamableHTTPClientTransport(target.url, {
    requestInit: { headers: target.headers, redirect: 'error' },
  });
  return listTools(transport, target.label, timeout, (text) => redact(text, target));
}

export function toolsOfCommand(command: string, timeout: number): Promise<ToolEntry[]> {
  const shell =
    process.platform === 'win32'
      ? { command: 'cmd.exe', args: ['/d', '/s', '/c', command] }
      : { command: 'sh', args: ['-c', command] };
  const transport = new StdioClientTransport({ ...shell, env: process.env as Record<string, string> });
  return listTools(transport, '<stdio>', timeout, (text) => text);
}
