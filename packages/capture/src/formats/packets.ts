import type { Format } from './format.js';

const PCAP_MAGIC = ['d4c3b2a1', 'a1b2c3d4', '4d3cb2a1', 'a1b23c4d', '0a0d0d0a'];
const TSHARK_TEXT =
  /^Follow: (?!(?:tcp|tls),raw)\w+,\w+|[[{][^]{0,40}"_index": ?"packets-|^<pdml|^Frame \d+: \d+ bytes on wire|^ *\d+ +\d+\.\d+ +\S+ (?:\xe2\x86\x92|->) \S+/m;
const DUMP_TEXT =
  /^[\d:. -]{8,30} .{0,30}IP6? \S+ > \S+: Flags|^T [\d/:. ]{0,30}\S+:\d+ -> \S+:\d+|^[<>] \d{4}\/\d\d\/\d\d [\d:.]+ +length=\d/m;

function adviseTshark(what: string, file = 'capture.pcap'): never {
  // tshark prints its -z reports last to first.
  const streams = `$(tshark -r ${file} -Y tcp -T fields -e tcp.stream | sort -unr | sed 's/^/-z follow,tcp,raw,/')`;
  throw new Error(
    `${what}. Convert one stream with: tshark -r ${file} -q -z follow,tcp,raw,0 > streams.txt ` +
      `or all with: tshark -r ${file} -q ${streams} > streams.txt`,
  );
}

export const pcap: Format = {
  find: (head) => (PCAP_MAGIC.includes(Buffer.from(head.slice(0, 4), 'latin1').toString('hex')) ? 0 : -1),
  open: (_sink, { shellWord }) => adviseTshark('a packet capture', shellWord),
};

export const packetText: Format = {
  find: (head) => head.search(TSHARK_TEXT.test(head) ? TSHARK_TEXT : DUMP_TEXT),
  open: (_sink, { text }) =>
    adviseTshark(
      TSHARK_TEXT.test(text)
        ? 'this tshark output loses bytes'
        : 'the text of tcpdump, ngrep or socat loses bytes; capture with tcpdump -w capture.pcap',
    ),
};
