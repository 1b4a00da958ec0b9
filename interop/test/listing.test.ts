// Guards without a list of tools, before servers that were not written for them.
import assert from 'node:assert/strict';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { createMcpHandler, McpServer } from '@modelcontextprotocol/server';
import { EventsExtension } from '@modelcontextprotocol/server/ext/events';
import { createMcpHandler as createRoute, withMcpAuth } from 'mcp-handler';
import { createMirroringFetch, withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { z } from 'zod';
import { CALL_HEADERS, call, message, withRegion } from '../../packages/core/test/support/requests.js';
import { closeServers, post, refusalOf, serve } from '../../packages/core/test/support/sockets.js';

test.after.each(closeServers);

const ACCEPT = { Accept: 'application/json, text/event-stream' };
const UNEXPECTED = [400, -32020, 'header-unexpected'];
const regionAs = (header) => z.object({ region: z.string().meta({ 'x-mcp-header': header }).optional() });
const echo = (args) => ({ content: [{ type: 'text', text: args.region ?? 'none' }] });

async function callAs(url, tenant, name, mode) {
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: mode && { mode } });
  const requestInit = { headers: { Authorization: `Bearer ${tenant}` } };
  await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));
  try {
    await client.listTools();
    return (await client.callTool({ name, arguments: { region: 'Zürich' } })).content[0].text;
  } finally {
    await client.close();
  }
}

const GUARDS = {
  'the Fetch guard': (handler) => toNodeHandler({ fetch: withMcpHeaders(handler) }),
  'the Fetch guard with passParsedBody': (handler) =>
    toNodeHandler({ fetch: withMcpHeaders(handler, { passParsedBody: true }) }),
  'the Node guard': (handler) => {
    const [guard, listener] = [mcpHeaders({ listFrom: handler }), toNodeHandler(handler)];
    return (req, res) => guard(req, res, () => listener(req, res));
  },
};

for (const [name, guard] of Object.entries(GUARDS)) {
  for (const responseMode of ['json', 'sse']) {
    test(`${name} follows the official SDK's tools by tenant and over time (${responseMode})`, async () => {
      const tenants = { a: { sql: regionAs('Region'), bare: undefined }, b: { sql: regionAs('Zone') } };
      const listener = guard(
        createMcpHandler(
          ({ authInfo }) => {
            const server = new McpServer({ name: 'tenants', version: '1' });
            for (const [tool, inputSchema] of Object.entries(tenants[authInfo.token]))
              server.registerTool(tool, { inputSchema }, echo);
            return server;
          },
          { responseMode, logger: {} },
        ),
      );
      const url = await serve((req, res) => {
        // Only `auth` is left to tell the tenants apart.
        req.auth = { token: req.headers.authorization.slice(-1), clientId: 'c', scopes: [] };
        req.rawHeaders[req.rawHeaders.findIndex((each) => /^authorization$/i.test(each)) + 1] =
          req.headers.authorization = '-';
        void listener(req, res);
      });
      const send = (tenant, headers, body) =>
        post(url, { ...ACCEPT, ...headers, Authorization: tenant }, body);

      for (const mode of ['auto', undefined]) {
        for (const tenant of ['a', 'b']) assert.equal(await callAs(url, tenant, 'sql', mode), 'Zürich');
        assert.equal(await callAs(url, 'a', 'bare', mode), 'none');
      }
      // The SDK itself lets a header without an argument through.
      assert.deepEqual(await refusalOf(await send('a', withRegion('eu'), call({}))), UNEXPECTED);
      assert.equal((await send('b', withRegion('eu'), call({}))).status, 200);
      const legacy = { jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'sql', arguments: {} } };
      assert.deepEqual(await refusalOf(await send('a', { 'Mcp-Param-Region': 'eu' }, legacy)), UNEXPECTED);

      tenants.b = { sql: regionAs('Region'), added: regionAs('Added') };
      for (const tool of ['added', 'sql']) assert.equal(await callAs(url, 'b', tool, 'auto'), 'Zürich');
      assert.deepEqual(await refusalOf(await send('b', withRegion('eu'), call({}))), UNEXPECTED);
    });
  }
}

test('mcp-handler is guarded in one line, inside or outside its authentication', async () => {
  const route = createRoute(
    (server) => void server.registerTool('sql', { inputSchema: regionAs('Region') }, echo),
  );
  const verify = (_request, token) => (token === 'a' ? { token, clientId: 'c', scopes: [] } : undefined);
  const withAuth = (handler) => withMcpAuth(handler, verify, { required: true });
  const needsAuth = (request) => (request.auth ? route(request) : assert.fail('no auth'));
  for (const fetch of [withAuth(withMcpHeaders(needsAuth)), withMcpHeaders(withAuth(needsAuth))]) {
    const url = await serve(toNodeHandler({ fetch }));
    for (const mode of ['auto', undefined]) assert.equal(await callAs(url, 'a', 'sql', mode), 'Zürich');
    const send = (token) =>
      post(url, { ...ACCEPT, ...withRegion('eu'), Authorization: `Bearer ${token}` }, call({}));
    assert.deepEqual(await refusalOf(await send('a')), UNEXPECTED);
    const stranger = await send('b');
    assert.deepEqual(
      [stranger.status, stranger.headers.get('www-authenticate').startsWith('Bearer')],
      [401, true],
    );
  }
});

test("the official SDK's events are checked by the guard, and mirrored by the fetch", async () => {
  const events = new EventsExtension();
  events.registerEvent('sql', {
    description: 'a',
    inputSchema: regionAs('Region'),
    payloadSchema: z.object({}),
    emitOnly: true,
  });
  const handler = createMcpHandler(
    () => new McpServer({ name: 'events', version: '1' }, { extensions: [events] }),
  );
  const url = await serve(toNodeHandler({ fetch: withMcpHeaders(handler, { passParsedBody: true }) }));
  const poll = (args) => message('events/poll', { name: 'sql', arguments: args, cursor: null });
  const lying = { ...ACCEPT, ...CALL_HEADERS, 'Mcp-Method': 'events/poll', 'Mcp-Param-Region': 'eu' };
  assert.deepEqual(await refusalOf(await post(url, lying, poll({}))), UNEXPECTED);
  const init = {
    method: 'POST',
    headers: { ...ACCEPT, 'Content-Type': 'application/json' },
    body: JSON.stringify(poll({ region: 'us' })),
  };
  assert.deepEqual((await (await createMirroringFetch()(url, init)).json()).result.events, []);
});

test.run();
