import { squash } from '@mcp-headers/capture';
import { distance } from 'fastest-levenshtein';
import { decodeHeaderValue } from 'mcp-headers';
import { headerValue, isMirrorable } from 'mcp-headers/internal';
import type { AnnotatedTool } from '../tools/named-tools.js';
import { survivesNginx } from '../tools/nginx.js';
import type { Proof } from './assess.js';
import { CapturedRequest } from './captured-request.js';

export const MODERN_HEADER_ON_INITIALIZE =
  'initialize is a legacy request, so drop the MCP-Protocol-Version header from it; a modern client sends no initialize';

const MAX_NAMES_COMPARED = 100;
const MAX_NAME_LENGTH = 100;

/** A header that was sent, is not recognised, and was probably meant to be this one. */
function lookalike(
  header: string,
  argument: string,
  names: string[],
  tool: AnnotatedTool | undefined,
): string | undefined {
  const wanted = squash(header);
  const bare = wanted.replace(/^mcp(?:param)?/, '');
  const guesses = [`x${wanted}`, `mcp${bare}`, bare, `mcpparam${squash(argument)}`, `mcpparam${wanted}`];
  return names.find((name) => {
    const sent = squash(name);
    const isClose = guesses.includes(sent) || distance(sent, wanted) <= (wanted.length > 10 ? 2 : 1);
    return isClose && !tool?.annotations.some((each) => each.header.toLowerCase() === name.toLowerCase());
  });
}

function ofMissing(
  { problem: { header = '' }, mirrored }: Proof,
  headers: string[],
  tool: AnnotatedTool | undefined,
): string {
  const names = headers
    .slice(0, MAX_NAMES_COMPARED * 2)
    .filter((name, index) => index % 2 === 0 && name.length < MAX_NAME_LENGTH);
  const near = lookalike(header, mirrored?.path.at(-1) ?? '', names, tool);
  if (near?.trim().toLowerCase() === header.toLowerCase())
    return 'the name must be followed by a colon, with no space before it';
  if (near) return `the request has ${JSON.stringify(near)}, which looks like a misspelt ${header}`;
  if (!header.startsWith('Mcp-Param-'))
    return 'revision 2026-07-28 requires it: update the client, or see whether a proxy strips it';
  const sendsParams = names.some((name) => /^mcp-param-/i.test(name));
  const isBrowser =
    headerValue(headers, 'user-agent')?.startsWith('Mozilla/') || headerValue(headers, 'sec-fetch-site');
  if (isBrowser && !sendsParams) {
    return 'a browser sent no Mcp-Param-* at all, as the official client does there; give it createMirroringFetch() as its fetch';
  }
  if (!survivesNginx(header))
    return 'proxies such as nginx drop a name with "_" or "."; use only letters, digits and "-" in x-mcp-header';
  if (mirrored?.value === '')
    return 'clients and proxies may drop an empty header; send the empty string as =?base64??=';
  if (tool?.isValid === false)
    return 'the tool has invalid annotations, so clients mirror none of them; run mcp-headers lint';
  return sendsParams
    ? "the client's copy of the schema may be out of date, or it does not mirror this argument"
    : 'no Mcp-Param-* was sent: the client may not have listed the tools before the call';
}

function percentDecoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text);
  } catch {
    return undefined;
  }
}

function decodesTo(raw: string, wanted: string): boolean {
  const decoded = decodeHeaderValue(raw);
  return decoded.ok && decoded.value === wanted;
}

/** `sent` is the decoded header, and `wanted` the body's value as text. The first that fits is the cause. */
const MISMATCHES: [fits: (sent: string, wanted: string, value: unknown) => boolean, cause: string][] = [
  [
    (sent, wanted, value) =>
      typeof value === 'boolean' && [wanted, String(Number(value))].includes(sent.toLowerCase()),
    'a boolean is written true or false, in lower case',
  ],
  [
    (sent, _, value) =>
      typeof value === 'number' && sent !== '' && Number(sent.replace(/[,_]/g, '')) === value,
    'an integer is written in plain decimal digits',
  ],
  [
    (sent, wanted) => sent === wanted.trim(),
    'HTTP strips outer spaces, so a value that has them needs the Base64 form',
  ],
  [
    (sent, wanted) => [sent, sent.replaceAll('+', ' ')].map(percentDecoded).includes(wanted),
    'the value is percent-encoded, but MCP uses the form =?base64?…?=',
  ],
  [
    (sent, wanted) => percentDecoded(wanted) === sent,
    'the header was percent-decoded, but must repeat the body exactly',
  ],
  [
    (sent, wanted) => decodesTo(`=?base64?${sent}?=`, wanted),
    'the value is Base64 without the =?base64?…?= around it',
  ],
  [
    (sent, wanted) => decodesTo(sent, wanted),
    'the value is Base64-encoded once too often; only Mcp-Name and Mcp-Param-* are decoded, and only once',
  ],
  [
    (sent, wanted) => decodesTo(sent.replace(/^=\?(?:base64|utf-8\?b)\?/i, '=?base64?'), wanted),
    'the prefix must be exactly =?base64?, in lower case',
  ],
  [
    (sent, wanted) => decodesTo(wanted, sent),
    'the value itself looks like the Base64 form, so it must be encoded',
  ],
  [
    (sent, wanted) => sent.split(/, ?/).includes(wanted),
    'the header was probably sent twice, and a proxy or the log joined the lines with a comma',
  ],
  [(sent, wanted) => sent === `"${wanted}"`, 'take the quotes off: a header holds the bare text, not JSON'],
  [(sent, wanted) => sent.toLowerCase() === wanted.toLowerCase(), 'values are case-sensitive'],
  [
    (sent, wanted) => sent.normalize() === wanted.normalize(),
    'the two differ in Unicode normalisation only; mirror the value as it is',
  ],
];

function ofMismatch({ problem, mirrored, lines: [raw = ''] }: Proof): string | undefined {
  if (!isMirrorable(mirrored?.value)) return undefined;
  const decoded = decodeHeaderValue(raw);
  const isEncodable = /^Mcp-(?:Name|Param-)/.test(problem.header ?? '');
  const sent = decoded.ok && isEncodable ? decoded.value : raw.trim();
  return MISMATCHES.find(([fits]) => fits(sent, String(mirrored?.value), mirrored?.value))?.[1];
}

function ofBase64(raw: string): string {
  const payload = raw.trim().slice('=?base64?'.length, -'?='.length);
  if (/[-_]/.test(payload)) return 'this is URL-safe Base64; use the standard alphabet, with + and /';
  if (/\s/.test(payload)) return 'Base64 may not hold spaces or line breaks; a space may once have been a +';
  if (/^[\w+/]*=?$/.test(payload) && payload.length % 4 > 1) return 'the Base64 padding (=) is missing';
  return 'encode the UTF-8 bytes as standard, padded Base64';
}

/** The likely cause of a problem, where the evidence shows one. */
export function likelyCause(
  proof: Proof,
  { headers, method }: CapturedRequest,
  tool: AnnotatedTool | undefined,
): string | undefined {
  const [raw = ''] = proof.lines;
  switch (proof.problem.rule) {
    case 'header-missing':
      return ofMissing(proof, headers, tool);
    case 'header-mismatch':
      return ofMismatch(proof);
    case 'header-invalid-base64':
      return ofBase64(raw);
    case 'header-invalid-characters':
      if (raw.includes('\u001b['))
        return 'the value holds a terminal colour code, from the client or from how the capture was saved';
      if (/^ ?\u00a0|\u00a0$/.test(raw))
        return 'the value has a no-break space at one end, perhaps from a web page; type a plain one';
      if (/[\r\n]/.test(raw)) return 'the value holds a line break, or the line below it is indented';
      return 'the value was sent as raw UTF-8 or Latin-1; anything but printable ASCII needs the form =?base64?…?=';
    case 'header-invalid-utf8':
      return 'the text was encoded as Latin-1, as btoa does; convert it to UTF-8 first';
    case 'header-repeated':
      return 'the client and a proxy or wrapper may both have added it; set the header instead of appending';
    case 'header-unexpected':
      return 'leave the header out when its value is null or absent, even if the schema has a default';
    case 'argument-not-mirrorable':
      return 'only strings, booleans and integers up to 2^53 - 1 can be mirrored; send a larger number as a string';
    case 'body-version-missing':
      if (method === 'initialize') return MODERN_HEADER_ON_INITIALIZE;
      return 'with a version header of 2026-07-28 or later, every request names its version in params._meta too';
    case 'body-ambiguous':
      return 'send each key once, in the letter case of the schema';
    case 'tool-unknown':
      return 'the server does not list this tool for this caller; for one that it hides, give the proxy --unknown-tool allow';
    default:
      return undefined;
  }
}
