import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { inTurns, row, section } from './measure.js';
import { scratchFile } from './scratch.js';
import type { ServerKind } from './server.js';
import { startServer } from './start-server.js';
import { asHttp, makeSample, type Sample, tools, validSamples } from './workload.js';

function wrkScript(name: string, requests: Sample[]): string {
  // A Lua long string would turn CRLF into LF.
  const list = requests.map((sample) => `([==[${asHttp(sample)}]==]):gsub("\\n", "\\r\\n"),\n`);
  return scratchFile(`${name}.lua`, [
    `local all, at = {${list.join('')}nil}, 0\n`,
    `request = function() at = at % ${requests.length} + 1 return all[at] end`,
  ]);
}

function requestsPerSecond(url: string, script: string): number {
  const output = execFileSync('wrk', ['-t1', '-c32', '-d2s', '-s', script, url], { encoding: 'utf8' });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec: *([\d.]+)/.exec(output)?.[1]);
}

const rows = Array.from({ length: 1200 }, (_, id) => ({ id, name: `row ${id}`, tags: ['a'], ok: true }));
const small = wrkScript('small', validSamples);
const large = wrkScript(
  'large',
  tools.slice(0, 10).map((tool, id) => makeSample(tool, id, true, { rows })),
);

const RUNS: [name: string, bare: ServerKind, guarded: ServerKind, script: string][] = [
  ['Node guard, 0.4 KB bodies', 'node', 'node-guarded', small],
  ['Node guard, 64 KB bodies', 'node', 'node-guarded', large],
  ['Fetch guard, 0.4 KB bodies', 'fetch', 'fetch-guarded', small],
  ['Fetch guard, 64 KB bodies', 'fetch', 'fetch-guarded', large],
  ['Fetch guard on the official SDK, 0.4 KB bodies', 'sdk', 'sdk-guarded', small],
];

section('Under load', 'Server', 'Requests/s without', 'With the guard', 'Share');
for (const [name, bareKind, guardedKind, script] of RUNS) {
  const urls = { bare: await startServer(bareKind), guarded: await startServer(guardedKind) };
  for (const url of Object.values(urls)) requestsPerSecond(url, script);
  const { bare, guarded } = await inTurns({
    bare: () => requestsPerSecond(urls.bare, script),
    guarded: () => requestsPerSecond(urls.guarded, script),
  });
  const rate = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
  row(name, rate(bare), rate(guarded), `${Math.round((100 * guarded) / bare)}%`);
}
