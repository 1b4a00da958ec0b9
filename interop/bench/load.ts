import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { inTurns, row, section } from './measure.js';
import { scratchFile } from './scratch.js';
import { startRuntime, startServer } from './start-server.js';
import { asHttp, largeSamples, type Sample, validSamples } from './workload.js';

function wrkScript(name: string, requests: Sample[]): string {
  // A Lua long string would turn CRLF into LF.
  const list = requests.map((sample) => `([==[${asHttp(sample)}]==]):gsub("\\n", "\\r\\n"),\n`);
  return scratchFile(`${name}.lua`, [
    `local all, at = {${list.join('')}nil}, 0\n`,
    `request = function() at = at % ${requests.length} + 1 return all[at] end`,
  ]);
}

function requestsPerSecond(url: string, script: string): number {
  const output = execFileSync('wrk', ['-t1', '-c32', '-d1s', '-s', script, url], { encoding: 'utf8' });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec: *([\d.]+)/.exec(output)?.[1]);
}

const SCRIPTS = { '0.4 KB': wrkScript('small', validSamples), '64 KB': wrkScript('large', largeSamples) };

const onNode = (kind: 'node' | 'fetch' | 'sdk') => (isGuarded: boolean) =>
  startServer(isGuarded ? `${kind}-guarded` : kind);

const SERVERS: Record<string, (isGuarded: boolean) => Promise<string>> = {
  'Node guard': onNode('node'),
  'Fetch guard on Node': onNode('fetch'),
  'Fetch guard on Node, official SDK': onNode('sdk'),
  'Fetch guard on Bun': (isGuarded) => startRuntime('Bun', isGuarded),
  'Fetch guard on Deno': (isGuarded) => startRuntime('Deno', isGuarded),
  'Fetch guard on workerd': (isGuarded) => startRuntime('workerd', isGuarded),
};

const rate = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');

section('Under load', 'Server', 'Body', 'Requests/s without', 'With the guard', 'Share');
for (const [name, start] of Object.entries(SERVERS)) {
  const urls = { bare: await start(false), guarded: await start(true) };
  for (const [size, script] of Object.entries(SCRIPTS)) {
    for (const url of Object.values(urls)) requestsPerSecond(url, script);
    const { bare, guarded } = await inTurns(
      {
        bare: () => requestsPerSecond(urls.bare, script),
        guarded: () => requestsPerSecond(urls.guarded, script),
      },
      9,
    );
    row(name, size, rate(bare), rate(guarded), `${Math.round((100 * guarded) / bare)}%`);
  }
}
