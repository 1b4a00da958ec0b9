import type { LiveTarget } from '../io/live-target.js';
import { shellQuote } from '../io/text.js';
import { CONTENT_HEADERS, type WireRequest } from './send.js';

/** A curl command that sends the same bytes, with a variable wherever a credential may be. */
export function curlCommand(
  { url, label, headers: own }: LiveTarget,
  { method, headers, body }: WireRequest,
): string {
  const lines = [...CONTENT_HEADERS, ...headers].map(([name, value]) =>
    // To curl, `Name:` means no header and `Name;` an empty one.
    shellQuote(value === '' ? `${name};` : `${name}: ${value}`, 'latin1'),
  );
  const secrets = own.map(
    ([name]) => `${shellQuote(`${name}: `)}"$MCP_${name.toUpperCase().replace(/\W/g, '_')}"`,
  );
  const options = [...secrets, ...lines].map((line) => `-H ${line}`).join(' ');
  return `curl -ig --http1.1 ${method ? `-X ${method} ` : ''}${url.href !== label ? '"$MCP_URL"' : shellQuote(label)} ${options} --data-raw ${shellQuote(body)}`;
}
