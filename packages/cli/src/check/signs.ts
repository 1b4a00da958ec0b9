import { findStartLine } from './http/start-line.js';

/** How far into a capture its format must show. */
export const SNIFF_BYTES = 1 << 16;

const TSHARK_RAW = /^[ \t]{0,80}Follow: (?:tcp|tls),raw/im;
const TSHARK_OTHER =
  /^Follow: \w+,\w+|"_index": ?"packets-|^<pdml|^Frame \d+: \d+ bytes on wire|^ *\d+ +\d+\.\d+ +\S+ (?:\xe2\x86\x92|->) \S+/m;
const CURL_TRACE = /=> Send (?:SSL )?(?:header|data), \d+ bytes \(0x/;
const CURL_TERMINAL =
  /(?:^|[ \d\]])> [A-Z]{3,7} \S+ HTTP\/\d|^(?![ \t]*(?:#|\/\/|["{])).{0,400}?\bcurl(?:\.exe)? +(?:[-'"$\\^]|https?:|localhost|\d)/im;
const JSON_START = /^[ \t]*(?:\{\s*["}]|\[\s*[{\]])/m;

/** Where a format first shows in a text. */
export interface Sign {
  readonly format: 'raw' | 'json' | 'terminal' | 'trace' | 'tshark' | 'otherTshark';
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
  };
  const [first] = (Object.entries(offsets) as [Sign['format'], number][])
    .filter(([, offset]) => offset >= 0)
    .sort((a, b) => a[1] - b[1]);
  if (!first) return undefined;
  const [format, offset] = first;
  if (format === 'json' && offsets.otherTshark >= 0 && offsets.otherTshark < offset + 40)
    return { format: 'otherTshark', offset };
  // A pasted terminal shows the command above its trace.
  return { format: format === 'terminal' && offsets.trace >= 0 ? 'trace' : format, offset };
}
