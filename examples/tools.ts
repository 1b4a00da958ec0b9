import { defineTool } from 'mcp-headers';

export const tools = [
  defineTool({
    name: 'execute_sql',
    description: 'Pretends to run a query, and returns its arguments.',
    inputSchema: {
      type: 'object',
      properties: {
        region: { type: 'string' },
        query: { type: 'string' },
        maxRows: { type: 'integer' },
        dryRun: { type: 'boolean' },
        target: { type: 'object', properties: { tenant: { type: 'string' } } },
      },
      required: ['region', 'query'],
    },
    headers: { region: 'Region', maxRows: 'Max-Rows', dryRun: 'Dry-Run', 'target.tenant': 'Tenant' },
  }),
];
