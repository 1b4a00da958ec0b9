import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { Readable } from 'node:stream';
import { readCapture } from '@mcp-headers/capture';
import { assess } from '../../packages/cli/src/check/assess.js';
import { describe, toSubject } from '../../packages/cli/src/check/describe.js';
import { notesOn } from '../../packages/cli/src/check/notes.js';
import { CapturedRequest } from '../../packages/cli/src/check/captured-request.js';
import { Schemas } from '../../packages/cli/src/check/schemas.js';
import { lintSchema } from '../../packages/cli/src/lint/lint-schema.js';
import { readNamedTools } from '../../packages/cli/src/tools/named-tools.js';
import { readTools } from '../../packages/cli/src/tools/read-tools.js';
import { stringify } from 'yaml';
import { capture } from '../bench/captures.js';
import { scratchFile } from '../bench/scratch.js';
import type { Target } from './fuzz.js';
import { below } from './mutate.js';

const FOLDER = 'packages/cli/test/captures';
const read = (...names: string[]) => names.map((name) => readFileSync(`${FOLDER}/${name}`, 'latin1'));
const given = await readNamedTools([`${FOLDER}/tools.json`], { timeout: 10 });

function* inChunks(bytes: Buffer, size: number): Generator<Buffer> {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

/** What `check` would report. It runs below the command, which would catch a crash and word it as an error. */
async function outcomes(bytes: Buffer, chunkSize: number): Promise<string[]> {
  const schemas = new Schemas(given);
  const found: string[] = [];
  await readCapture(Readable.from(inChunks(bytes, chunkSize)), {
    start() {},
    pause: async () => {},
    unreadable: (_line, message) => found.push(message),
    exchange(exchange) {
      const request = new CapturedRequest(exchange);
      if (!request.isMcp) return;
      schemas.learn(request);
      const tool = schemas.find(request);
      const assessment = assess(request, tool, 'verify');
      found.push(
        JSON.stringify(
          toSubject(describe('', request, tool, assessment, notesOn(request, tool, assessment))),
        ),
      );
    },
  }).catch((error: Error) => {
    assert.equal(error.name, 'Error', error.stack);
    found.push(error.message);
  });
  return found.sort();
}

function captureTarget(seeds: string[]): Target {
  return {
    seeds,
    async run(text) {
      const bytes = Buffer.from(text, 'latin1');
      assert.deepEqual(await outcomes(bytes, 1 + below(3000)), await outcomes(bytes, bytes.length));
    },
  };
}

const records = (capture('JSON Lines', { requests: 1 }).parts[1] as Buffer).toString('latin1').split('\n', 3);
const [toolList = ''] = read('tools.json');

const toolFiles: Target = {
  seeds: [
    toolList,
    stringify(JSON.parse(toolList)),
    `event: message\ndata: ${JSON.stringify(JSON.parse(toolList))}\n\n`,
  ],
  async run(text) {
    const tools = await readTools(scratchFile('tools', [Buffer.from(text, 'latin1')])).catch(
      (error: Error) => {
        assert.doesNotMatch(error.message, /Cannot (?:read|convert|use)|is not (?:a function|iterable)/);
        return [];
      },
    );
    for (const tool of tools)
      for (const { keys } of lintSchema(tool.inputSchema).findings) await tool.place(keys);
  },
};

export const readers: Record<string, Target> = {
  'raw HTTP': captureTarget([
    ...read('raw-duplex.http', 'raw-requests.http', 'raw-sdk-client-sse.http'),
    read('raw-duplex.http').join('').repeat(4),
  ]),
  HAR: captureTarget(read('chromium.har', 'mitmproxy.har')),
  'curl commands and -v': captureTarget(
    read('devtools-copy-all-as-curl.txt', 'curl-v-with-commands.txt', 'curl-v.txt', 'curl8-vv.txt'),
  ),
  'curl traces': captureTarget(
    read('curl-trace-ascii.txt', 'curl-trace-hex.txt', 'curl-trace-ascii-h2c.txt'),
  ),
  'records and nginx logs': captureTarget([
    ...read('nginx-access.jsonl'),
    records.join('\n'),
    `[\n${records.join(',\n')}]`,
  ]),
  'pastes and logs': captureTarget(
    readdirSync('packages/cli/test/everyday').map((name) =>
      readFileSync(`packages/cli/test/everyday/${name}`, 'latin1'),
    ),
  ),
  'decorated captures': captureTarget(
    ['  ', '> ', '\u001b[36mweb-1  | \u001b[0m', '2026-08-01T10:11:12.123Z '].map((prefix) =>
      read('curl-v-with-commands.txt').join('').repeat(7).replace(/^/gm, prefix),
    ),
  ),
  'tshark streams': captureTarget(read('tshark-follow-raw.txt')),
  'tool files': toolFiles,
};
