import assert from 'node:assert/strict';
import { capture, toolList } from './captures.js';
import { inTurns, row, section, times } from './measure.js';
import { BIN, runNode } from './run-node.js';
import { scratchFile } from './scratch.js';
import { asHttp, makeTool, type Sample, samples } from './workload.js';

const TOOLS = scratchFile('tools.json', [toolList]);

function seconds(args: string[], expectedStatus = 0): number {
  const run = runNode(args);
  assert.equal(run.status, expectedStatus, run.stderr);
  return run.seconds;
}

const listed = Array.from({ length: 117 }, (_, at) => makeTool(`tool_${at}`));
// The generated tools share their arguments' names, and a clean run is the usual one.
const COMMANDS = {
  empty: [scratchFile('empty.js', [])],
  lint: [
    BIN,
    'lint',
    scratchFile('117.json', [JSON.stringify({ tools: listed }, null, 2)]),
    '--ignore',
    'unmarked-namesake',
  ],
  check: [BIN, 'check', scratchFile('one.http', [asHttp(samples[0] as Sample)]), '--tools', TOOLS],
};
const startUp = await inTurns(
  {
    empty: () => seconds(COMMANDS.empty),
    lint: () => seconds(COMMANDS.lint),
    check: () => seconds(COMMANDS.check),
  },
  41,
);
const millis = (value: number) => `${Math.round(value * 1000)} ms`;
section('Start-up', 'Command', 'Time', 'Empty Node', 'Ratio');
row('`lint`, 117 tools', millis(startUp.lint), millis(startUp.empty), times(startUp.lint / startUp.empty));
row(
  '`check`, one request',
  millis(startUp.check),
  millis(startUp.empty),
  times(startUp.check / startUp.empty),
);

const BARE_LOOP = scratchFile('bare.mjs', [
  `import { createReadStream } from 'node:fs';
   import { createInterface } from 'node:readline';
   for await (const line of createInterface({ input: createReadStream(process.argv[2]) })) {
     const record = JSON.parse(line);
     JSON.parse(record.body ?? record.request_body);
   }`,
]);

/** The arguments of a check of this capture, once its verdicts have proved right. */
function checking(...what: Parameters<typeof capture>) {
  const { requests, parts } = capture(...what);
  const path = scratchFile('capture', parts);
  const args = [BIN, 'check', path, '--tools', TOOLS];
  const run = runNode(args, true);
  const faulty = requests / 50;
  assert.ok(run.stdout.endsWith(`${requests - faulty} ok, ${faulty} mismatch, 0 unknown\n`), run.stderr);
  return { path, args, run };
}

const inSeconds = (value: number) => `${value.toFixed(value < 10 ? 2 : 1)} s`;
const memory = (megabytes: number) => `${Math.round(megabytes)} MB`;

section('`check` on 200,000 logged requests', 'Log', 'Time', 'Bare read and parse', 'Ratio', 'Peak memory');
for (const form of ['JSON Lines', 'nginx log'] as const) {
  const { path, args, run } = checking(form, { requests: 200_000 });
  const { ours, bare } = await inTurns(
    {
      ours: () => seconds(args, 1),
      bare: () => seconds([BARE_LOOP, path]),
    },
    5,
  );
  row(form, inSeconds(ours), inSeconds(bare), times(ours / bare), memory(run.megabytes));
}

section(
  '`check` on large captures',
  'Capture',
  '100 MB, text',
  '1 GB, text',
  '1 GB, slowest format',
  'Peak memory, any format',
);
for (const form of ['HAR', 'raw HTTP'] as const) {
  const tenth = checking(form, { bytes: 1e8 }).run;
  const { args, run } = checking(form, { bytes: 1e9 });
  const runs = [
    run,
    ...['json', 'sarif', 'github', 'junit'].map((format) => runNode([...args, '--format', format])),
  ];
  assert.ok(runs.every(({ status }) => status === 1));
  const worst = (key: 'seconds' | 'megabytes') => Math.max(...runs.map((each) => each[key]));
  row(
    form,
    inSeconds(tenth.seconds),
    inSeconds(run.seconds),
    inSeconds(worst('seconds')),
    memory(worst('megabytes')),
  );
}
