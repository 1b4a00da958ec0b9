import type { Annotation, MirroredValue, Problem } from 'mcp-headers';
import { byName } from 'mcp-headers/internal';

/** The most that one HTTP message, log line, HAR entry or command may take up in a capture. */
export const MAX_RECORD_BYTES = 16 << 20;
export const TOO_LARGE = `larger than the limit of ${MAX_RECORD_BYTES >> 20} MiB for one request`;

/** Something that a capture does not show, and how to capture it. */
export interface Gap {
  readonly message: string;
  readonly hint: string;
}

export interface CapturedResponse {
  readonly status: number | undefined;
  /** Only where a preflight needs them. */
  readonly headers?: readonly string[] | undefined;
  /** Decoded on demand: most responses are never looked at. */
  readonly text?: () => string | undefined;
}

/** What a capture format is known to lose. */
export interface Losses {
  /** Why the capture cannot vouch for this header, given the lines that it shows for it. */
  readonly ofHeader?:
    | ((mirrored: MirroredValue, lines: () => readonly string[]) => Gap | undefined)
    | undefined;
  /** Why a header's problem may be the capture's doing. `held` is what the body has at its path, or on the way. */
  readonly ofProblem?: (header: string, lines: readonly string[], held: unknown) => Gap | undefined;
  /** Why a body that is not JSON may be the capture's doing. */
  readonly ofSyntax?: Gap | undefined;
  /** Why a request that looks right may not be. */
  readonly ofSuccess?: Gap | undefined;
  /** The headers under their true names, given those that the tool declares. */
  readonly respell?: (headers: string[], declared: readonly Annotation[]) => string[];
}

/** A POST as a reader found it. Readers leave faults in the headers as they are. */
export interface Exchange {
  readonly line: number;
  /** Tells servers apart. It may hold a credential, so it is never printed. */
  readonly endpoint: string;
  /** Names and values, alternating. */
  readonly headers: string[];
  /** JSON text, bytes or a parsed value. Undefined if the capture lacks it. */
  body: unknown;
  /** Why the body is lacking. */
  bodyGap?: Gap | undefined;
  /** Whether the capture stops among the header lines, so that an absent header proves nothing. */
  readonly headCutOff?: boolean;
  response?: CapturedResponse | undefined;
  losses?: Losses | undefined;
  /** Set for the OPTIONS request that a browser sends before a POST. */
  readonly isPreflight?: boolean;
  /** Whether a header had bytes that are not UTF-8, and that are shown as Latin-1. */
  readonly hasLatin1?: boolean;
  /** What `mcp-headers proxy` found when it still had the whole request. */
  readonly refusal?: LoggedRefusal | undefined;
}

export interface LoggedRefusal {
  readonly problems: readonly Problem[];
  /** The annotations that it knew. */
  readonly inputSchema: unknown;
}

/** The keys of a log that cannot be recognised: from a key or dotted path to a header's name, or to `body`. */
export type KeyMap = ReadonlyMap<string, string>;

/** What a capture holds in place of requests. */
export interface Sighting {
  readonly message: string;
  /** Set if it is only other traffic, which is no error beside a capture that has requests. */
  readonly isHarmless?: true;
}

export interface Sink {
  exchange(exchange: Exchange): void;
  /** A part of the capture that cannot be read. Reading goes on. */
  unreadable(line: number, message: string): void;
}

export interface Reader {
  push(chunk: Buffer): void;
  end(): void;
  /** After the end: what to say if none of the exchanges was MCP. */
  sighting?(): Sighting | undefined;
}

export const CUT_OFF: Gap = {
  message: 'the capture breaks off inside this request',
  hint: 'capture it again, and let the request finish',
};

/** Keeps a blank before the colon in the name, where a parser would drop the line or mend it. */
export function addHeaderLine(headers: string[], line: string): void {
  const colon = line.indexOf(':', 1);
  if (colon < 0) headers.push(`${/^[\w.-]*/.exec(line)?.[0]} `, '');
  else headers.push(line.slice(0, colon), line.slice(line[colon + 1] === ' ' ? colon + 2 : colon + 1));
}

/** The same for a full URL as for a path with its Host header. */
export function endpointOf(target: string, host = ''): string {
  if (target.startsWith('/')) return host.trim().replace(/:(?:80|443)$/, '') + target;
  return target.replace(/^https?:\/\//i, '').replace(/^([^/]*):(?:80|443)\//, '$1/');
}

export const isMirroredName = byName((name) => /^mcp-(?:protocol-version$|method$|name$|param-)/i.test(name));

/** Whether a name in a flat list of names and values passes the test. */
export function hasName(headers: readonly string[], test: (name: string) => boolean): boolean {
  return headers.some((text, index) => index % 2 === 0 && test(text));
}

/** MCP's requests are POSTs, and a browser's preflight may be why one never left. */
export function isOfInterest(method: string | undefined): boolean {
  return method === 'POST' || method === 'OPTIONS';
}
