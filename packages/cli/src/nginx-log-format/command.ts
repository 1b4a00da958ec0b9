import { flush, warn, write } from '../io/output.js';
import type { SourceOptions } from '../tools/gather.js';
import { mirroredHeaders, readNamedTools } from '../tools/named-tools.js';
import { nginxVariable, survivesNginx } from '../tools/nginx.js';

export interface NginxOptions extends SourceOptions {
  readonly tools?: string[];
}

export async function nginxLogFormat(options: NginxOptions): Promise<void> {
  if (!options.tools && options.stdio === undefined)
    throw new Error('give the tools with --tools or --stdio');
  const headers = mirroredHeaders((await readNamedTools(options.tools ?? [], options)).values());
  for (const header of headers) {
    if (!nginxVariable(header))
      warn(`nginx drops ${header} and has no variable for it, so it cannot be logged`);
    else if (!survivesNginx(header)) warn(`nginx drops ${header} unless you set "underscores_in_headers on"`);
  }
  const variables = new Set([
    'time_iso8601',
    'request_method',
    'http_host',
    'uri',
    'status',
    'http_user_agent',
  ]);
  for (const header of headers) variables.add(nginxVariable(header) ?? 'status');
  // One short string each: nginx refuses a parameter longer than its 4 KB read buffer.
  const members = [...variables].map((variable) => `    '"${variable}":"$${variable}",'\n`);
  write(`# In the http block. The log holds whole request bodies, so protect it as you would credentials.
log_format mcp escape=json '{'
${members.join('')}    '"request_body":"$request_body"}';

# In the location that proxies to the MCP server:
#   access_log /var/log/nginx/mcp.jsonl mcp;
#   client_body_buffer_size 1m;  # a larger body is not logged
`);
  await flush();
}
