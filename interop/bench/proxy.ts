import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { inTurns, micros, row, section, times } from './measure.js';
import { BIN } from './run-node.js';
import { scratchFile } from './scratch.js';
import { type Server, start, startServer } from './start-server.js';
import { freePort, nginxConfig, systemBin } from './system.js';
import { rate, requestsPerSecond, SCRIPTS } from './wrk.js';

const upstream = await startServer('node', 'bare');

async function startNginx(): Promise<Server> {
  const port = await freePort();
  const http = `access_log off; client_body_buffer_size 1m; keepalive_requests 1000000;
    upstream mcp { server ${new URL(upstream.url).host}; keepalive 64; keepalive_timeout 2s; }
    server { listen 127.0.0.1:${port}; location / { proxy_pass http://mcp; proxy_http_version 1.1; proxy_set_header Connection ""; } }`;
  const config = scratchFile('nginx.conf', [nginxConfig(dirname(scratchFile('nginx.pid', [])), http)]);
  return start(systemBin('nginx'), ['-e', 'stderr', '-c', config], port);
}

async function onNode(args: (port: string) => string[]): Promise<Server> {
  const port = await freePort();
  return start(process.execPath, args(String(port)), port);
}

const baseline = await startServer('http-proxy-3', upstream.url);
const proxies = {
  'mcp-headers proxy': await onNode((port) => [BIN, 'proxy', '--upstream', upstream.url, '--listen', port]),
  nginx: await startNginx(),
};
// It goes on working after its load has ended, so it has rounds of its own, and the last ones.
const slow = {
  'mcp-proxy': await onNode((port) => ['--import', 'tsx', 'bench/mcp-proxy.ts', upstream.url, port]),
};

const procFile = ({ pid }: Server, name: string) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const megabytes = (server: Server) =>
  Math.round(Number(/VmHWM:\s*(\d+)/.exec(procFile(server, 'status'))?.[1]) / 1000);

function contending(servers: Record<string, Server>, script: string, connections?: number) {
  return Object.fromEntries(
    Object.entries(servers).map(([name, { url }]) => [
      name,
      () => requestsPerSecond(url, script, connections),
    ]),
  );
}

section('Proxies', 'Proxy', 'Body', 'Requests/s', 'Against http-proxy-3', 'Added latency', 'Peak memory');
for (const group of [proxies, slow]) {
  const servers = { 'http-proxy-3': baseline, ...group };
  for (const [size, script] of Object.entries(SCRIPTS)) {
    await inTurns(contending(servers, script), 4);
    const loaded = await inTurns(contending(servers, script), 7);
    const alone = await inTurns(contending({ upstream, ...servers }, script, 1), 3);
    for (const [name, server] of Object.entries(group === slow ? slow : servers)) {
      const [own = 0, base = 0, single = 0, direct = 0] = [
        loaded[name],
        loaded['http-proxy-3'],
        alone[name],
        alone.upstream,
      ];
      row(
        name,
        size,
        rate(own),
        times(own / base),
        micros(1e6 / single - 1e6 / direct),
        `${megabytes(server)} MB`,
      );
    }
  }
}
