import { findStartLine } from './http/start-line.js';
import { CURL_START } from './readers/curl-start.js';

/** How far into a capture its format must show. */
export const SNIFF_BYTES = 1 << 16;

const TSHARK_RAW = /^[ \t]{0,80}Follow: (?:tcp|tls),raw/im;
const TSHARK_OTHER =
  /^Follow: \w+,\w+|"_index": ?"packets-|^<pdml|^Frame \d+: \d+ bytes on wire|^ *\d+ +\d+\.\d+ +\S+ (?:\xe2\x86\x92|->) \S+/m;
const CURL_TRACE = /=> Send (?:SSL )?(?:header|data), \d+ bytes \(0x/;
const PACKET_TEXT =
  /^[\d:. -]{8,30} .{0,30}IP6? \S+ > \S+: Flags|^T [\d/:. ]{0,30}\S+:\d+ -> \S+:\d+|^[<>] \d{4}\/\d\d\/\d\d [\d:.]+ +length=\d/m;
// A title such as "Captured with curl -v" has no URL, variable, header or next line.
const HAS_A_TARGET = String.raw`(?=.{0,2000}?(?:\w\/|:\d|\$|:\/\/| -H| -d| --(?:header|data|json|url)| [\\^\x60]\s*$))`;
const CURL_TERMINAL = new RegExp(
  String.raw`(?:^|[ \d\]])> [A-Z]{3,7} \S+ HTTP\/\d|^(?![ \t]*(?:#|\/\/|["{])).{0,400}?\b(?=${CURL_START})${HAS_A_TARGET}`,
  'im',
);
const METHOD_HEADER = /^[ \t]*mcp-method:/im;
const JSON_START = /^[ \t]*(?:\{\s*["}]|\[\s*[{\]])/m;

/** Where a format first shows in a text. */
export interface Sign {
  readonly format: 'raw' | 'json' | 'terminal' | 'trace' | 'tshark' | 'otherTshark' | 'packetText';
  readonly offset: number;
}

/** Where several formats show, the one that starts first holds the others. */
export function firstSign(head: string): Sign | undefined {
  const offsets: Record<Sign['format'], number> = {
    raw: findStartLine(head, 0)?.start ?? -1,
    json: head.search(JSON_START),
    terminal: head.search(CURL_TERMINAL),
    trace: head.search(CURL_TRACE),
    tshark: head.search(TSHARK_RAW),
    otherTshark: head.search(TSHARK_OTHER),
    packetText: head.search(PACKET_TEXT),
  };
  const [first] = (Object.entries(offsets) as [Sign['format'], number][])
    .filter(([, offset]) => offset >= 0)
    .sort((a, b) => a[1] - b[1]);
  if (!first) return undefined;
  const [format, offset] = first;
  if (format === 'json' && offsets.otherTshark >= 0 && offsets.otherTshark < offset + 40)
    return { format: 'otherTshark', offset };
  // Header lines and a body without a request line: the reader of raw HTTP says what they lack.
  if (format === 'json' && METHOD_HEADER.test(head.slice(0, offset))) return { format: 'raw', offset };
  // A pasted terminal shows the command above its trace.
  return { format: format === 'terminal' && offsets.trace >= 0 ? 'trace' : format, offset };
}
