import { corsHeaders } from 'mcp-headers';
import { flush, warn, write } from '../io/output.js';
import { readNamedTools } from '../tools/named-tools.js';
import { nginxVariable, survivesNginx } from '../tools/nginx.js';

export async function nginxLogFormat(toolFiles: string[]): Promise<void> {
  const tools = [...(await readNamedTools(toolFiles)).values()];
  const headers = new Set([
    ...corsHeaders([]),
    ...tools.flatMap((tool) => tool.annotations.map(({ header }) => header)),
  ]);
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
