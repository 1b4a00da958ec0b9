import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { ValidateOptions } from 'mcp-headers';
import { liveTarget } from '../io/live-target.js';
import { warn } from '../io/output.js';
import { urlLabel } from '../io/secrets.js';
import type { SourceOptions } from '../tools/gather.js';
import { readNamedTools } from '../tools/named-tools.js';
import { hostName, proxyListener, type ProxySettings } from './listener.js';
import type { Paths } from './routes.js';

export interface ProxyOptions extends SourceOptions, ValidateOptions {
  readonly upstream: string;
  readonly listen: string;
  readonly pass?: string[];
  readonly healthPath: string;
  readonly rewriteHost?: true;
  readonly allowHost?: string[];
  readonly maxBodyBytes?: number;
  readonly reportOnly?: true;
  readonly varyBy?: string[];
  readonly tools?: string[];
}

const LOOPBACK = ['localhost', '127.0.0.1', '[::1]'];
const DRAIN_MS = 10_000;

const SERVER_OPTIONS = {
  headersTimeout: 10_000,
  requestTimeout: 30_000,
  connectionsCheckingInterval: 1000,
  // Longer than the usual load balancers keep a connection, so that they are the ones to close it.
  keepAliveTimeout: 75_000,
  maxHeaderSize: 64 << 10,
};

function parseListen(text: string): { host: string; port: number } {
  const [, host, port] = /^(?:(\[[\da-f:.]+\]|[\w.-]*):)?(\d{1,5})$/i.exec(text) ?? [];
  if (!(Number(port) <= 65_535)) throw new Error('--listen takes HOST:PORT or PORT, such as 127.0.0.1:8080');
  return { host: host || '127.0.0.1', port: Number(port) };
}

function parsePaths(endpoint: string, { pass: passed = [], healthPath: health }: ProxyOptions): Paths {
  if (![health, ...passed].every((path) => /^\/[!-~]*$/.test(path) && !/[?#*]/.test(path)))
    throw new Error('--pass and --health-path take one exact path, such as /oauth/token');
  // Many servers take these spellings for the endpoint too.
  const plain = (path: string) =>
    new URL(`http://host${path.replace(/\/+/g, '/')}`).pathname.toLowerCase().replace(/\/$/, '');
  if ([health, ...passed].some((path) => plain(path) === plain(endpoint)))
    throw new Error('--pass and --health-path cannot name the MCP endpoint: its requests would go unchecked');
  return { endpoint, health, passed };
}

async function settingsOf(options: ProxyOptions, listenHost: string): Promise<ProxySettings> {
  const { legacy, unknownTool, maxBodyBytes, reportOnly, rewriteHost, allowHost } = options;
  const { url: upstream, headers: login } = liveTarget(options.upstream);
  if (login.length > 0)
    throw new Error("--upstream cannot hold credentials: the proxy sends only the caller's");
  if (allowHost && !rewriteHost)
    throw new Error('--allow-host needs --rewrite-host; otherwise the server checks Host itself');
  if (maxBodyBytes === 0) throw new Error('--max-body-bytes must be at least 1');
  const isListed = options.tools !== undefined || options.stdio !== undefined;
  if (options.header && !isListed)
    throw new Error("--header is for reading --tools; the proxy sends only the caller's headers");
  const tools = isListed ? (await readNamedTools(options.tools ?? [], options)).values() : undefined;
  const varyBy = options.varyBy?.flatMap((names) => names.split(',')).map((name) => name.trim());
  const hosts = (allowHost ?? [...LOOPBACK, listenHost]).map(hostName);
  return {
    upstream,
    paths: parsePaths(upstream.pathname, options),
    allowedHosts: rewriteHost && new Set(hosts),
    guard: { tools, legacy, unknownTool, maxBodyBytes, reportOnly, varyBy },
  };
}

/** `close` alone would wait for ever on an open stream, and on a connection that is kept alive. */
async function drain(server: Server): Promise<void> {
  server.prependListener('request', (_req, res) => (res.shouldKeepAlive = false));
  const idle = setInterval(() => server.closeIdleConnections(), 50);
  const deadline = setTimeout(() => server.closeAllConnections(), DRAIN_MS);
  await once(server.close(), 'close');
  clearInterval(idle);
  clearTimeout(deadline);
}

export async function proxy(options: ProxyOptions): Promise<void> {
  const { host, port } = parseListen(options.listen);
  const settings = await settingsOf(options, host);
  const server = createServer(SERVER_OPTIONS, proxyListener(settings));
  // Past a limit Node drops lines without a word. Their size is limited all the same.
  server.maxHeadersCount = 0;
  const stopped = Promise.race([once(process, 'SIGTERM'), once(process, 'SIGINT')]);
  await once(server.listen(port, host.replace(/^\[|\]$/g, '')), 'listening');
  server.on('error', (error) => warn(error.message));
  const address = new URL(
    `http://${host}:${(server.address() as AddressInfo).port}${settings.paths.endpoint}`,
  );
  console.error(`mcp-headers: listening on ${urlLabel(address)}, for ${urlLabel(settings.upstream)}`);
  await stopped;
  await drain(server);
}
