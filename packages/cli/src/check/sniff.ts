import { endOfJson } from '../io/json-nesting.js';
import { countLines, shellQuote } from '../text.js';
import type { Reader, Sink } from './exchange.js';
import { firstSign, SNIFF_BYTES } from './signs.js';

export interface CaptureFormat {
  /** How many bytes of title to skip. */
  readonly skip: number;
  /** Whether it can hold a `tools/list` response. */
  readonly hasResponses: boolean;
  open(sink: Sink): Promise<Reader>;
}

const PCAP_MAGIC = ['d4c3b2a1', 'a1b2c3d4', '4d3cb2a1', 'a1b23c4d', '0a0d0d0a'];
const HAR_START =
  /^\s*\{[^[]{0,400}?"log"\s*:\s*\{\s*"(?:version|creator|browser|pages|entries|comment|_\w+)"/;

function tsharkAdvice(what: string, pcap: string): Error {
  // tshark prints its -z reports last to first.
  const streams = `$(tshark -r ${pcap} -Y tcp -T fields -e tcp.stream | sort -unr | sed 's/^/-z follow,tcp,raw,/')`;
  return new Error(
    `${what}. Convert one stream with: tshark -r ${pcap} -q -z follow,tcp,raw,0 > streams.txt ` +
      `or all with: tshark -r ${pcap} -q ${streams} > streams.txt`,
  );
}

function whole(load: () => Promise<{ createReader(sink: Sink): Reader }>): CaptureFormat {
  return { skip: 0, hasResponses: true, open: async (sink) => (await load()).createReader(sink) };
}

function jsonFormat(head: string, skip: number): CaptureFormat {
  const json = head.slice(skip).trimStart();
  const line = 1 + countLines(head, 0, skip);
  if (HAR_START.test(json)) {
    return {
      skip,
      hasResponses: true,
      open: async (sink) => (await import('./readers/har.js')).createReader(sink, line),
    };
  }
  const [first = '', second = '{'] = json.split('\n').filter((each) => each.trim() !== '');
  const isLines =
    first.startsWith('{') && (endOfJson(first) === first.trimEnd().length || second.startsWith('{'));
  return {
    skip,
    hasResponses: false,
    async open(sink) {
      const { createLinesReader, createObjectsReader } = await import('./readers/records.js');
      return isLines
        ? createLinesReader(sink, line)
        : createObjectsReader(sink, line, json.startsWith('[') ? 1 : 0);
    },
  };
}

function unrecognised(head: string): Error {
  if (head.trim() === '') return new Error('the file is empty');
  if (head.startsWith('PRI * HTTP/2.0'))
    return new Error('binary HTTP/2; capture it with mitmproxy or curl --trace instead');
  if (head.includes('\0'))
    return new Error('binary data, or UTF-16 without a byte order mark; not a capture that can be read');
  return new Error(
    'not a recognised capture; expected raw HTTP from a line like "POST /mcp HTTP/1.1", HAR, curl commands or output, JSON records, an nginx JSON log or tshark streams',
  );
}

/** Recognises a capture by its first bytes. */
export function sniff(bytes: Buffer, file: string): CaptureFormat {
  if (PCAP_MAGIC.includes(bytes.toString('hex', 0, 4))) {
    throw tsharkAdvice('a packet capture', file.startsWith('<') ? 'capture.pcap' : shellQuote(file));
  }
  const head = bytes.toString('latin1', 0, SNIFF_BYTES);
  if (/\r./.test(head) && !/[\n\0]./s.test(head) && !HAR_START.test(head)) {
    throw new Error('its lines end in a bare CR; save it with LF or CRLF line ends');
  }
  const sign = firstSign(head);
  switch (sign?.format) {
    case undefined:
      throw unrecognised(head);
    case 'otherTshark':
      throw tsharkAdvice('this tshark output loses bytes', 'capture.pcap');
    case 'packetText':
      throw tsharkAdvice(
        'the text of tcpdump, ngrep or socat loses bytes; capture with tcpdump -w capture.pcap',
        'capture.pcap',
      );
    case 'tshark':
      return whole(() => import('./readers/tshark.js'));
    case 'raw':
      return whole(() => import('./readers/raw-http.js'));
    case 'trace':
      return whole(() => import('./readers/curl-trace.js'));
    case 'terminal':
      return whole(() => import('./readers/curl-terminal.js'));
    case 'json':
      return jsonFormat(head, sign.offset);
  }
}
