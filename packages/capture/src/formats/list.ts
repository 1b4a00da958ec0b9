import { curlTrace } from './curl-trace.js';
import type { Format } from './format.js';
import { har } from './har.js';
import { longJsonArray } from './json-array.js';
import { packetText, pcap } from './packets.js';
import { anyText } from './text.js';
import { tsharkStreams } from './tshark.js';

/** The format that shows first in a capture holds the others. At the same place, the first here wins. */
const FORMATS: readonly Format[] = [pcap, packetText, har, tsharkStreams, curlTrace, longJsonArray, anyText];

export function findFormat(head: string): { format: Format; offset: number } | undefined {
  return FORMATS.map((format) => ({ format, offset: format.find(head) }))
    .filter(({ offset }) => offset >= 0)
    .sort((a, b) => a.offset - b.offset)[0];
}
