import assert from 'node:assert/strict';
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { withMcpHeaders } from 'mcp-headers/fetch';
import { mcpHeaders } from 'mcp-headers/node';
import { test } from 'uvu';
import { exec, scratch } from '../../packages/cli/test/support/cli.js';
import { startProxy, stopProxies } from '../../packages/cli/test/support/proxy.js';
import { closeServers, serve } from '../../packages/core/test/support/sockets.js';
import { carelessServer } from './support/careless-server.js';
import { NODE_22, withExampleServer } from './support/programs.js';
import { suiteFetch, suiteTools } from './support/suite-server.js';

const SUITE = resolve('interop/node_modules/@modelcontextprotocol/conformance/dist/index.js');

test.after(() => (stopProxies(), closeServers()));

/** The suite's exit status, and each of its checks as "scenario check: STATUS". */
async function runSuite(...args) {
  const folder = mkdtempSync(join(scratch, 'suite-'));
  const { status, stdout } = await exec(NODE_22, [SUITE, ...args, '--output-dir', folder]);
  const checks = readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith('checks.json'))
    .flatMap((path) =>
      JSON.parse(readFileSync(join(folder, path), 'utf8'))
        .filter((check) => check.status !== 'INFO')
        .map((check) => `${path.replace(/-\d{4}-\d\d-\d\dT.*/, '')} ${check.id}: ${check.status}`),
    );
  return { status, stdout, checks: checks.sort((a, b) => a.localeCompare(b)) };
}

const count = (checks, status) => checks.filter((check) => check.endsWith(status)).length;
const runScenario = (scenario, ...args) =>
  runSuite(...args, '--scenario', scenario, '--spec-version', '2026-07-28');

for (const scenario of ['http-header-validation', 'http-custom-header-server-validation']) {
  test(`the example server passes ${scenario}`, async () => {
    const { status, stdout, checks } = await withExampleServer((url) =>
      runScenario(scenario, 'server', '--url', url),
    );
    assert.equal(status, 0, stdout);
    assert.ok(checks.length >= 9);
    assert.equal(count(checks, 'SUCCESS'), checks.length, stdout);
  });

  test(`the proxy, before a server that checks nothing, passes ${scenario}`, async () => {
    const { url } = await startProxy(await carelessServer());
    const { status, stdout, checks } = await runScenario(scenario, 'server', '--url', url);
    assert.deepEqual(
      [status, count(checks, 'SUCCESS'), checks.length >= 9],
      [0, checks.length, true],
      stdout,
    );
  });

  test(`without its guard it fails ${scenario}`, async () => {
    const url = await carelessServer();
    const { status, checks } = await runScenario(scenario, 'server', '--url', url);
    assert.equal(status, 1);
    assert.ok(count(checks, 'FAILURE') > 0 && count(checks, 'SUCCESS') > 0);
  });
}

for (const scenario of ['http-standard-headers', 'http-custom-headers', 'http-invalid-tool-headers']) {
  test(`a client on createMirroringFetch alone passes ${scenario}`, async () => {
    const command = 'node --import tsx interop/test/support/suite-client.ts';
    const { status, checks } = await runScenario(scenario, 'client', '--command', command);
    assert.equal(status, 0, checks.join('\n'));
    assert.ok(count(checks, 'SUCCESS') >= 9, checks.join('\n'));
    assert.equal(count(checks, 'FAILURE') + count(checks, 'WARNING'), 0);
  });
}

test('a guard or the proxy in front of an official server changes no result of the 2026-07-28 requirements', async () => {
  const run = (url) => runSuite('server', '--url', url, '--requirements', '2026-07-28');
  const bare = toNodeHandler({ fetch: suiteFetch });
  const guard = mcpHeaders({ tools: suiteTools });
  const without = await run(await serve(bare));
  assert.equal(without.status, 0, without.stdout);
  for (const url of [
    await serve((req, res) => guard(req, res, () => bare(req, res))),
    await serve(toNodeHandler({ fetch: withMcpHeaders(suiteFetch, { passParsedBody: true }) })),
    (await startProxy(await serve(bare))).url,
  ]) {
    const { status, checks } = await run(url);
    assert.deepEqual(checks, without.checks);
    assert.equal(status, 0);
  }
});

test.run();
