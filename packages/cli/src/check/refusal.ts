import { isMirroredName } from '@mcp-headers/capture';
import { decodeHeaderValue, mirroredValues } from 'mcp-headers';
import {
  asString,
  dig,
  forEachLine,
  headerValue,
  isMirrorable,
  isModern,
  isParamHeader,
  toPairs,
} from 'mcp-headers/internal';
import { HIDDEN, redact, secretsOfHeader } from '../io/secrets.js';
import { shorten } from '../io/text.js';
import { conceal, isSensitive } from '../report/conceal.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import { survivesNginx } from '../tools/nginx.js';
import { CapturedRequest } from './captured-request.js';
import { MODERN_HEADER_ON_INITIALIZE } from './causes.js';

const MAX_MESSAGE = 300;
const HARMLESS_HEADER = /^(?:content-|accept|host$|connection$|user-agent$|origin$)/i;

function textsIn(root: unknown): string[] {
  const texts: string[] = [];
  for (const values = [root]; values.length > 0; ) {
    const value = values.pop();
    if (typeof value === 'object' && value !== null)
      for (const member of Object.values(value)) values.push(member);
    else if (typeof value === 'string' || typeof value === 'number') texts.push(String(value));
  }
  return texts;
}

/** All that a request holds and a report must not show: credentials, and arguments that are not mirrored. */
function secretsOf({ headers, message }: CapturedRequest, tool: AnnotatedTool | undefined): Set<string> {
  const mirrors = new Map(mirroredValues(message, tool).map((each) => [each.header.toLowerCase(), each]));
  const secrets = new Set(textsIn(dig(message, 'params')));
  const sensitive = (name: string) => isSensitive(name, mirrors.get(name)?.path, tool?.inputSchema);
  for (const [name, { value }] of mirrors) {
    // `redact` masks a URI by itself, and leaves its host and path.
    if (isMirrorable(value) && !sensitive(name)) secrets.delete(String(value));
  }
  secrets.delete(asString(dig(message, 'params', 'protocolVersion')) ?? '');
  forEachLine(headers, (line, name) => {
    const lowerCase = name.toLowerCase();
    if (!isMirroredName(name)) {
      if (!HARMLESS_HEADER.test(name)) for (const secret of secretsOfHeader(line)) secrets.add(secret);
    } else if (conceal([line], mirrors.get(lowerCase)?.value, sensitive(lowerCase)).lines[0] === HIDDEN) {
      const decoded = decodeHeaderValue(line);
      secrets.add(line.trim()).add(decoded.ok ? decoded.value : '');
    }
  });
  return secrets;
}

/** The server's own words, quoted. They may repeat anything that it was sent. */
export function serverMessage(request: CapturedRequest, tool: AnnotatedTool | undefined): string | undefined {
  const message = asString(dig(request.answer, 'error', 'message'));
  return (
    message &&
    `“${shorten(redact(message.slice(0, MAX_MESSAGE * 10), secretsOf(request, tool)), MAX_MESSAGE)}”`
  );
}

/** Each cause that the request bears out, with what a server's message would name if it were the one. */
function* causesOf(
  { headers, message, method, kind }: CapturedRequest,
  tool: AnnotatedTool | undefined,
): Generator<[about: RegExp, hint: string]> {
  const sent = toPairs(headers);
  const params = sent.filter(([name]) => isParamHeader(name));
  const isEncoded = (value = '') => value.trim().startsWith('=?base64?');
  const version = headerValue(headers, 'mcp-protocol-version')?.trim();
  const offered = dig(message, 'params', 'protocolVersion');
  if (method === 'initialize' && isModern(headers, undefined))
    yield [/version/i, MODERN_HEADER_ON_INITIALIZE];
  if (method === 'initialize' && version !== undefined && offered !== undefined && version !== offered)
    yield [
      /version/i,
      'MCP-Protocol-Version differs from params.protocolVersion, which some servers refuse; leave the header off initialize',
    ];
  if (isEncoded(headerValue(headers, 'mcp-name')))
    yield [
      /name|uri/i,
      'Mcp-Name is in the Base64 form, and the server may not decode it; mcp-headers probe tests that',
    ];
  if (params.some(([, value]) => isEncoded(value)))
    yield [
      /param/i,
      'an Mcp-Param-* is in the Base64 form, and the server may not decode it; mcp-headers probe --tool tests that',
    ];
  if (params.some(([name, value]) => !survivesNginx(name) || value.trim() === ''))
    yield [/param/i, 'proxies such as nginx drop a header that is empty, or has "_" or "." in its name'];
  if (!isModern(headers, message) && headerValue(headers, 'mcp-method') === undefined)
    yield [
      /mcp-method/i,
      'this is a legacy request, which owes no Mcp-Method; the server or its gateway may ask for it all the same',
    ];
  if (kind && params.length === 0) {
    const why = tool
      ? "its schema may be older than the server's"
      : 'it may not have listed the tools first, or may not mirror arguments (the official client does not in a browser)';
    yield [/param/i, `the client sent no Mcp-Param-* at all: ${why}`];
  }
}

/** Why a server may have refused a request in which no problem is proved. */
export function causeOfRefusal(
  request: CapturedRequest,
  tool: AnnotatedTool | undefined,
  said: string,
): string {
  const causes = [...causesOf(request, tool)];
  const namesAHeader = /mcp-(?:protocol|method|name|param)/i.test(said);
  const cause = causes.find(([about]) => about.test(said)) ?? (namesAHeader ? undefined : causes[0]);
  const schemaMayMatter = request.kind && (!namesAHeader || /param/i.test(said));
  return (
    cause?.[1] ??
    `a proxy after the point of capture may drop or change a header${schemaMayMatter ? ', or the server may have a newer schema' : ''}`
  );
}
