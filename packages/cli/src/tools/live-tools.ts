import { Client, StreamableHTTPClientTransport, type Transport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { listAllPages, MAX_LISTING_BYTES } from 'mcp-headers/internal';
import { InputError } from '../io/errors.js';
import type { LiveTarget } from '../io/live-target.js';
import { withoutOwnSecrets } from '../io/secrets.js';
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

async function listTools(transport: Transport, file: string, timeout: number): Promise<ToolEntry[]> {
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
    throw new InputError({ file }, `cannot list tools: ${shorten(withoutOwnSecrets(reasonFor(error)), 400)}`);
  } finally {
    await client.close();
    await transport.close();
  }
}

/** Ends each answer at the limit, and with the run: the client's timeout leaves a body flowing. */
function boundedFetch(signal: AbortSignal): typeof fetch {
  return async (input, init) => {
    const response = await fetch(input, { ...init, signal });
    let bytes = 0;
    const limit = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        if ((bytes += chunk.length) <= MAX_LISTING_BYTES) stream.enqueue(chunk);
        else stream.error(new Error(`the answer is larger than ${MAX_LISTING_BYTES >> 20} MiB`));
      },
    });
    return response.body ? new Response(response.body.pipeThrough(limit), response) : response;
  };
}

export function toolsAtUrl(target: LiveTarget, timeout: number): Promise<ToolEntry[]> {
  const abort = new AbortController();
  // A redirect would take the user's headers to another address.
  const transport = new StreamableHTTPClientTransport(target.url, {
    requestInit: { headers: target.headers, redirect: 'error' },
    fetch: boundedFetch(abort.signal),
  });
  return listTools(transport, target.label, timeout).finally(() => abort.abort());
}

export function toolsOfCommand(command: string, timeout: number): Promise<ToolEntry[]> {
  const shell =
    process.platform === 'win32'
      ? { command: 'cmd.exe', args: ['/d', '/s', '/c', command] }
      : { command: 'sh', args: ['-c', command] };
  const transport = new StdioClientTransport({ ...shell, env: process.env as Record<string, string> });
  return listTools(transport, '<stdio>', timeout);
}
