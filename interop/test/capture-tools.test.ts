// `check` on what the real tools write, following the commands that it prints.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'uvu';
import { capture, capturePath, cli, file, report, scratch } from '../../packages/cli/test/support/cli.js';
import { TOOLS, verdictsOf } from '../../packages/cli/test/support/traffic.js';
import { CALL_HEADERS, call, withRegion } from '../../packages/core/test/support/requests.js';
import { closeServers, post, serve } from '../../packages/core/test/support/sockets.js';
import { freePort, nginxConfig, succeed, systemBin, whileServing } from './support/programs.js';

test.after(closeServers);

const TRAFFIC = [
  [withRegion('=?base64?WsO8cmljaA==?='), { region: 'Zürich', query: 'say "hi"\n' }],
  [withRegion('eu'), { region: 'us' }],
  [
    { ...withRegion('us'), 'Mcp-Param-Tenant': 'acme' },
    { region: 'us', target: { tenant: 'acme' } },
  ],
  [CALL_HEADERS, { rows: 5 }],
];
const VERDICTS = 'ok mismatch ok mismatch';

const upstream = () => serve((req, res) => req.resume().on('end', () => res.end('{}')));

test('nginx takes the printed log_format, and check judges its log', async () => {
  const port = await freePort();
  const log = join(scratch, 'mcp.jsonl');
  const http = `${(await cli(['nginx-log-format', '--tools', TOOLS])).stdout}
    access_log ${log} mcp;
    server { listen 127.0.0.1:${port}; location /mcp { proxy_pass ${await upstream()}; } }`;
  const config = file('nginx.conf', nginxConfig(scratch, http));
  await whileServing(port, [systemBin('nginx'), '-e', 'stderr', '-c', config], async (url) => {
    for (const [headers, args] of TRAFFIC) await (await post(url, headers, call(args))).text();
    // One more, so that the last line that matters is written before nginx stops.
    await (await fetch(url)).text();
  });
  assert.equal(verdictsOf(await report(['check', log, '--tools', TOOLS])), VERDICTS);
});

test("check judges this machine's curl --trace", async () => {
  const url = await upstream();
  const transfers = TRAFFIC.flatMap(([headers, args]) => [
    ...Object.entries(headers).flatMap((line) => ['-H', line.join(': ')]),
    ...'--noproxy * --data-raw'.split(' '),
    JSON.stringify(call(args)),
    url,
    '--next',
  ]);
  const trace = join(scratch, 'trace.txt');
  await succeed(systemBin('curl'), ['--trace', trace, ...transfers.slice(0, -1)]);
  assert.equal(verdictsOf(await report(['check', trace, '--tools', TOOLS])), VERDICTS);
});

test('the tshark command that check gives for a pcap yields a capture that it reads', async () => {
  systemBin('tshark');
  const { status, stderr } = await cli(['check', file("it's a.pcap", capture('loopback.pcap'))]);
  assert.equal(status, 2);
  await succeed('bash', ['-c', stderr.split('all with: ')[1]], { cwd: scratch });
  const input = readFileSync(join(scratch, 'streams.txt'));
  const result = await report(['check', '-', '--tools', capturePath('tools.json')], input);
  assert.equal(
    verdictsOf(result),
    verdictsOf({ requests: JSON.parse(capture('expected.json'))['loopback.pcap'] }),
  );
});

test.run();
