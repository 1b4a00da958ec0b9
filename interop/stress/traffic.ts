import { once } from 'node:events';
import { type Agent, type IncomingMessage, request } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { type Sample, validSamples } from '../bench/workload.js';
import { pick } from './mutate.js';

export const MAX_BODY_BYTES = 10_000;

const mirrored = ({ lines }: Sample) => lines.slice(6).flat();

/** Each gives the headers, the body and the status that must come back. */
const KINDS = {
  good: (sample) => [mirrored(sample), sample.text, 200],
  mismatch: (sample) => [mirrored(sample).with(-1, 'other'), sample.text, 400],
  missing: (sample) => [mirrored(sample).slice(0, -2), sample.text, 400],
  repeated: (sample) => [[...mirrored(sample), 'Mcp-Name', 'other'], sample.text, 400],
  unparsable: (sample) => [mirrored(sample), sample.text.slice(1), 400],
  oversized: (sample) => [mirrored(sample), sample.text.padEnd(12_000), 413],
  aborted: (sample) => [mirrored(sample), sample.text, undefined],
} satisfies Record<string, (sample: Sample) => [string[], string, number | undefined]>;

export type Kind = keyof typeof KINDS;

export const MIX = [...Object.keys(KINDS), 'good', 'good', 'good'] as Kind[];

let sent = 0;

/** An aborted request has no status. */
export async function send(
  url: string,
  agent: Agent,
  kind: Kind,
): Promise<Record<'status' | 'expected', number | undefined>> {
  const [lines, body, status] = KINDS[kind](pick(validSamples));
  const headers = [
    'Host',
    'localhost',
    'X-Request-Id',
    `${kind}-${sent++}`,
    'Transfer-Encoding',
    'chunked',
    ...lines,
  ];
  const outgoing = request(url, { agent, method: 'POST', headers });
  if (status === undefined) {
    // The whole body is sent, and only its last chunk is withheld.
    outgoing.on('error', () => {}).write(body, () => outgoing.destroy());
    return new Promise((done) => outgoing.on('close', () => done({ status, expected: status })));
  }
  const [response] = (await once(outgoing.end(body), 'response')) as [IncomingMessage];
  await readText(response);
  return { status: response.statusCode, expected: status };
}
