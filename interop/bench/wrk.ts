import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { scratchFile } from './scratch.js';
import { asHttp, largeSamples, type Sample, validSamples } from './workload.js';

function wrkScript(name: string, requests: Sample[]): string {
  // A Lua long string would turn CRLF into LF.
  const list = requests.map((sample) => `([==[${asHttp(sample)}]==]):gsub("\\n", "\\r\\n"),\n`);
  return scratchFile(`${name}.lua`, [
    `local all, at = {${list.join('')}nil}, 0\n`,
    `request = function() at = at % ${requests.length} + 1 return all[at] end`,
  ]);
}

export function requestsPerSecond(url: string, script: string, connections = 32): number {
  const output = execFileSync('wrk', ['-t1', `-c${connections}`, '-d1s', '-s', script, url], {
    encoding: 'utf8',
  });
  assert.doesNotMatch(output, /Non-2xx|Socket errors/);
  return Number(/Requests\/sec: *([\d.]+)/.exec(output)?.[1]);
}

export const SCRIPTS = {
  '0.4 KB': wrkScript('small', validSamples),
  '64 KB': wrkScript('large', largeSamples),
};

export const rate = (value: number) => Number(value.toPrecision(3)).toLocaleString('en');
