import assert from 'node:assert/strict';
import { buildHeaders, decodeHeaderValue, encodeHeaderValue, parseHeaderAnnotations } from 'mcp-headers';
import { inTurns, micros, row, section, timed, times } from './measure.js';
import * as sdk from './sdk.js';
import { makeSample, makeTool, received, samples } from './workload.js';

async function compare<Input>(
  name: string,
  inputs: Input[],
  ours: (input: Input) => unknown,
  theirs: (input: Input) => unknown,
) {
  assert.deepEqual(inputs.map(ours), inputs.map(theirs), name);
  const { own, official } = await inTurns({
    own: timed(inputs.length, () => inputs.map(ours)),
    official: timed(inputs.length, () => inputs.map(theirs)),
  });
  row(name, micros(own), micros(official), times(official / own));
}

const numbered = (text: string) => received(Array.from({ length: 100 }, (_, at) => `${text}${at}`));

function decode(raw: string): string | undefined {
  const decoded = decodeHeaderValue(raw);
  return decoded.ok ? decoded.value : undefined;
}

section('Single functions', 'Function and input', 'mcp-headers', 'Official SDK', 'Speed-up');
for (const [label, values] of Object.entries({
  'short plain': numbered('us-west'),
  'short Base64': numbered('Zürich-'),
  '4 KB Base64': numbered('Grüße aus 東京, '.repeat(150)),
})) {
  await compare(`\`encodeHeaderValue\`, ${label}`, values, encodeHeaderValue, sdk.encode);
  await compare(
    `\`decodeHeaderValue\`, ${label}`,
    received(values.map(encodeHeaderValue)),
    decode,
    sdk.decode,
  );
}
for (const [label, calls] of Object.entries({
  '5 to 15 properties': samples,
  '1,000 properties': [1, 2, 3].map((id) => makeSample(makeTool('wide', 1000), id)),
})) {
  await compare(
    `\`buildHeaders\`, ${label}`,
    calls,
    ({ message, tool }) => buildHeaders(message, tool),
    ({ message, tool }) => sdk.build(message, tool.inputSchema),
  );
  await compare(
    `\`parseHeaderAnnotations\`, ${label}`,
    calls,
    ({ tool }) => parseHeaderAnnotations(tool.inputSchema).annotations.length,
    ({ tool }) => sdk.scan(tool.inputSchema).declarations.length,
  );
}
