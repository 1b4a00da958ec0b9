import { readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { freePort, systemBin } from '../test/support/programs.js';
import { inTurns, micros, row, section, times } from './measure.js';
import { BIN } from './run-node.js';
import { scratchFile } from './scratch.js';
import { NODE_22, type Server, start, startServer } from './start-server.js';
import { rate, requestsPerSecond, SCRIPTS } from './wrk.js';

const upstream = await startServer('node', 'bare');

async function startNginx(): Promise<Server> {
  const port = (await freePort()) as number;
  const folder = dirname(scratchFile('nginx.pid', []));
  const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
    (name) => `${name}_temp_path ${folder}/${name};`,
  );
  const config = scratchFile('nginx.conf', [
    `daemon off; master_process off; pid ${folder}/nginx.pid; events {}
    http {
      ${paths.join(' ')} access_log off; client_body_buffer_size 1m; keepalive_requests 1000000;
      upstream mcp { server ${new URL(upstream.url).host}; keepalive 64; keepalive_timeout 2s; }
      server { listen 127.0.0.1:${port}; location / { proxy_pass http://mcp; proxy_http_version 1.1; proxy_set_header Connection ""; } }
    }`,
  ]);
  return start(systemBin('nginx'), ['-e', 'stderr', '-c', config], `http://127.0.0.1:${port}/mcp`);
}

const proxies = {
  'http-proxy-3': await startServer('http-proxy-3', upstream.url),
  nginx: await startNginx(),
  'mcp-headers proxy': await start(NODE_22, [BIN, 'proxy', '--upstream', upstream.url, '--listen', '0']),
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
for (const [size, script] of Object.entries(SCRIPTS)) {
  await inTurns(contending(proxies, script), 3);
  const loaded = await inTurns(contending(proxies, script), 7);
  const alone = await inTurns(contending({ upstream, ...proxies }, script, 1), 3);
  for (const [name, server] of Object.entries(proxies)) {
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
