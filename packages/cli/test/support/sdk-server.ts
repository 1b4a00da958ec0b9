import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { tools } from '../../../../examples/tools.js';

export function buildServer() {
  const server = new McpServer({ name: 'sdk', version: '1' });
  for (const { name, inputSchema } of tools) {
    server.registerTool(name, { inputSchema: fromJsonSchema(inputSchema) }, (args) => ({
      content: [{ type: 'text', text: JSON.stringify(args) }],
    }));
  }
  return server;
}

export const sdkHandler = (options?) => createMcpHandler(buildServer, options);
export const sdkListener = (options?) => toNodeHandler(sdkHandler(options));
