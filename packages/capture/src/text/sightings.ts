import type { Sighting } from '../exchange.js';

const WHAT_TO_CAPTURE =
  "capture the request's headers and body: export a HAR, run curl --trace FILE, or log both as JSON";

export const POWERSHELL =
  'a PowerShell command, which cannot be read without running it; send the request with curl.exe --trace FILE, or capture it with mitmproxy';

/** The most telling first. */
const SIGHTINGS = {
  powerShell: { message: POWERSHELL },
  refusal: { message: `this is the server's refusal, not the request that caused it; ${WHAT_TO_CAPTURE}` },
  bodies: {
    message: `JSON-RPC messages, but no headers; ${WHAT_TO_CAPTURE}. If a log has them under keys of its own, name those with --map`,
  },
  records: {
    message:
      'no MCP requests found: the JSON has no Mcp-* header and no JSON-RPC request. If it has them under keys of its own, name those with --map',
    isHarmless: true,
  },
  traffic: { message: 'no MCP requests found', isHarmless: true },
  nothing: {
    message:
      'not a recognised capture; expected raw HTTP, headers and a body, HAR, curl commands or output, JSON logs or tshark streams',
  },
} as const satisfies Record<string, Sighting>;

type SightingKind = keyof typeof SIGHTINGS;

/** Notes what a text holds in place of requests, to say it once. */
export class Sightings {
  private readonly seen = new Set<SightingKind>(['nothing']);
  private powerShellLine: number | undefined;
  private hasHashTable = false;

  add(kind: SightingKind): void {
    this.seen.add(kind);
  }

  scan(text: string, line: number): void {
    if (/-32020|header.{0,12}mismatch/i.test(text)) this.add('refusal');
    if (/Invoke-(?:WebRequest|RestMethod)\s+[-"'$h`]|^\s*(?:iwr|irm) /i.test(text))
      this.powerShellLine ??= line;
    this.hasHashTable ||= /mcp-[\w-]{1,100}["'\]]{0,2}\s*=/i.test(text);
    if (this.powerShellLine) this.add('powerShell');
  }

  /** The line of a PowerShell command that sends MCP headers: a request that goes unchecked. */
  get unreadCommand(): number | undefined {
    return this.hasHashTable ? this.powerShellLine : undefined;
  }

  mostTelling(): Sighting {
    return SIGHTINGS[
      (Object.keys(SIGHTINGS) as SightingKind[]).find((kind) => this.seen.has(kind)) ?? 'nothing'
    ];
  }
}
