import assert from 'node:assert/strict';
import { corsHeaders } from 'mcp-headers';
import { mcpHeaders } from 'mcp-headers/node';
import { chromium } from 'playwright-core';
import { test } from 'uvu';
import { tools } from '../../examples/tools.js';
import { sdkListener } from '../../packages/cli/test/support/sdk-server.js';
import { closeServers, serve } from '../../packages/core/test/support/sockets.js';
import { assertVectorResults, bundle, VECTORS } from './support/bundle.js';
import { systemBin } from './support/programs.js';

const APP = `
  import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
  import { createMirroringFetch } from 'mcp-headers/fetch';
  import { runVectors } from './self-test.ts';

  async function call({ url, mirroring, args }) {
    const client = new Client({ name: 'page', version: '1' }, { versionNegotiation: { mode: 'auto' } });
    const fetch = mirroring ? createMirroringFetch() : undefined;
    await client.connect(new StreamableHTTPClientTransport(new URL(url), { fetch }));
    await client.listTools();
    return (await client.callTool({ name: 'execute_sql', arguments: args })).content[0].text;
  }
  Object.assign(window, { call, runVectors });`;

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
];
const args = { region: '東京', query: 'q', maxRows: 5, dryRun: true, target: { tenant: 'acme' } };

let browser;
let page;

test.before(async () => {
  const app = bundle(APP);
  const url = await serve((req, res) => {
    if (req.url === '/app.js')
      res.writeHead(200, { 'Content-Type': 'text/javascript; charset=utf-8' }).end(app);
    else
      res
        .writeHead(200, { 'Content-Type': 'text/html' })
        .end('<script type="module" src="/app.js"></script>');
  });
  browser = await chromium.launch({ executablePath: systemBin('chromium'), args: QUIET });
  page = await browser.newPage();
  await page.goto(url);
});

test.after(async () => {
  await browser?.close();
  closeServers();
});

/** A guarded official server on another origin than the page's. */
async function crossOrigin(allowed) {
  const guard = mcpHeaders({ tools });
  const listener = sdkListener();
  const preflights = [];
  const url = await serve((req, res) => {
    res.setHeader('Access-Control-Allow-Origin', new URL(page.url()).origin);
    if (req.method !== 'OPTIONS') return guard(req, res, () => listener(req, res));
    preflights.push(req.headers['access-control-request-headers']);
    res.setHeader('Access-Control-Max-Age', 0);
    res.writeHead(204, { 'Access-Control-Allow-Headers': ['Content-Type', ...allowed].join() }).end();
  });
  return { url, preflights };
}

const call = (options) => page.evaluate((each) => window.call(each), { args, ...options });

test('Chromium passes every vector', async () => {
  assertVectorResults(await page.evaluate((json) => window.runVectors(json), VECTORS));
});

test('with the mirroring fetch, the official client calls a marked tool across origins', async () => {
  const { url, preflights } = await crossOrigin(corsHeaders(tools));
  assert.deepEqual(JSON.parse(await call({ url, mirroring: true })), args);
  assert.match(preflights.at(-1), /mcp-param-dry-run,mcp-param-max-rows,mcp-param-region,mcp-param-tenant/);
});

test('without the mirroring fetch the call is refused', async () => {
  const { url } = await crossOrigin(corsHeaders(tools));
  await assert.rejects(call({ url, mirroring: false }), /Mcp-Param-Region is missing/);
});

test('without the names from corsHeaders the browser does not send it', async () => {
  const { url } = await crossOrigin(corsHeaders([]));
  await assert.rejects(call({ url, mirroring: true }), /Failed to fetch/);
});

test.run();
