// The proxy between real clients, gateways and servers. The gateways' configurations are those of the manual.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { request } from 'node:http';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { test } from 'uvu';
import { z } from 'zod';
import { file, report, scratch } from '../../packages/cli/test/support/cli.js';
import { startProxy, stopProxies } from '../../packages/cli/test/support/proxy.js';
import { CALL_HEADERS, call } from '../../packages/core/test/support/requests.js';
import { closeServers, post, serve } from '../../packages/core/test/support/sockets.js';
import { carelessServer } from './support/careless-server.js';
import { freePort, nginxConfig, systemBin, whileServing } from './support/programs.js';

test.after.each(() => (stopProxies(), closeServers()));

const ACCEPT = { Accept: 'application/json, text/event-stream' };
const base64 = (value) => `=?base64?${btoa(value)}?=`;

async function withClient(url, mode, use) {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: mode && { mode } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  try {
    await client.listTools();
    return await use(
      async (name, args) => (await client.callTool({ name, arguments: args })).content[0].text,
      client,
    );
  } finally {
    await client.close();
  }
}

/** An official server that says where it runs. */
function backend(region, deleted) {
  const inputSchema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) });
  return serve(
    toNodeHandler(
      createMcpHandler(() => {
        const server = new McpServer({ name: region, version: '1' });
        const here = () => ({ content: [{ type: 'text', text: region }] });
        server.registerTool('sql', { inputSchema }, here);
        server.registerTool('delete_everything', {}, () => (deleted.push(region), here()));
        return server;
      }),
    ),
  );
}

const GATEWAYS = {
  nginx: (config) => [
    systemBin('nginx'),
    '-e',
    'stderr',
    '-c',
    file('nginx.conf', nginxConfig(scratch, `access_log off; ${config}`)),
  ],
  haproxy: (config) => [systemBin('haproxy'), '-db', '-f', file('haproxy.cfg', config)],
};

for (const [name, command] of Object.entries(GATEWAYS)) {
  test(`behind the proxy, ${name} denies and routes for clients of both eras; alone it does not`, async () => {
    const deleted = [];
    const port = await freePort();
    const config = new RegExp(`\`\`\`${name}\n(.*?)\`\`\``, 's')
      .exec(readFileSync('docs/gateways.md', 'utf8'))[1]
      .replace('127.0.0.1:8000', `127.0.0.1:${port}`)
      .replace('127.0.0.1:9001', new URL(await backend('us', deleted)).host)
      .replace('127.0.0.1:9002', new URL(await backend('eu', deleted)).host);
    await whileServing(port, command(config), async (gateway) => {
      const { url } = await startProxy(gateway);
      const encodedName = (to) =>
        post(
          to,
          { ...ACCEPT, ...CALL_HEADERS, 'Mcp-Name': base64('delete_everything') },
          call({}, 'delete_everything'),
        );
      const encodedRegion = async (to) =>
        (
          await (
            await post(
              to,
              { ...ACCEPT, ...CALL_HEADERS, 'Mcp-Param-Region': base64('eu') },
              call({ region: 'eu' }),
            )
          ).json()
        ).result.content[0].text;

      for (const mode of ['auto', undefined]) {
        await withClient(url, mode, async (callTool) => {
          for (const region of ['eu', 'us']) assert.equal(await callTool('sql', { region }), region);
          await assert.rejects(callTool('delete_everything', {}), /403|forbidden/i);
        });
      }
      const legacy = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'delete_everything' } };
      const tricks = [
        encodedName(url),
        post(url, { ...ACCEPT, 'Mcp-Name': 'sql' }, legacy),
        post(url, ACCEPT, JSON.stringify([legacy])),
      ];
      assert.deepEqual(
        (await Promise.all(tricks)).map(({ status }) => status),
        [403, 400, 400],
      );
      assert.deepEqual([await encodedRegion(url), deleted], ['eu', []]);

      await withClient(gateway, undefined, (callTool) => callTool('delete_everything', {}));
      await (await encodedName(gateway)).text();
      assert.deepEqual([await encodedRegion(gateway), deleted], ['us', ['us', 'us']]);
    });
  });
}

test('the Python SDK gets true headers in its sessions, and keeps its own defences', async () => {
  const python = process.env.MCP_PYTHON ?? 'interop/.python/bin/python';
  assert.ok(
    existsSync(python),
    'install the Python SDK as .ci/run does, or name its interpreter in MCP_PYTHON',
  );
  const port = await freePort();
  await whileServing(port, [python, 'interop/test/support/python-server.py', port], async (server) => {
    const { url } = await startProxy(server);
    for (const mode of ['auto', undefined]) {
      await withClient(url, mode, async (callTool, { transport: { sessionId } }) => {
        const regions = ['us', 'Zürich', 'eu'];
        assert.deepEqual(await Promise.all(regions.map((region) => callTool('sql', { region }))), [
          'us',
          '=?base64?WsO8cmljaA==?=',
          'eu',
        ]);
        const body = {
          jsonrpc: '2.0',
          id: 99,
          method: 'tools/call',
          params: { name: 'sql', arguments: { region: 'us' } },
        };
        const send = (to, session) =>
          post(to, { ...ACCEPT, 'Mcp-Session-Id': session, 'Mcp-Param-Region': 'eu' }, body);
        assert.equal((await (await send(url, sessionId)).json()).error.code, -32020);
        assert.match(await (await send(server, sessionId)).text(), /"text":"eu"/);
        assert.equal((await send(url, 'unknown')).status, (await send(server, 'unknown')).status);
      });
    }
    const rebound = request(url, {
      method: 'POST',
      headers: { ...ACCEPT, 'Content-Type': 'application/json', Host: 'rebound.example' },
    });
    const [response] = await once(rebound.end('{"jsonrpc":"2.0","id":1,"method":"ping"}'), 'response');
    assert.deepEqual([response.statusCode, /host/i.test(await text(response))], [421, true]);
  });
});

test('before a server that checks nothing, the proxy passes probe --strict', async () => {
  const { url } = await startProxy(await carelessServer());
  const { cases, status } = await report(['probe', url, '--tool', 'execute_sql', '--strict']);
  assert.deepEqual(
    [cases.filter(({ result }) => result !== 'pass'), cases.length > 150, status],
    [[], true, 0],
  );
});

test.run();
