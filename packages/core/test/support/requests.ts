export const VERSION_KEY = 'io.modelcontextprotocol/protocolVersion';

export const marked = (name, type = 'string') => ({ type, 'x-mcp-header': name });

export const sqlTool = () => ({
  name: 'sql',
  inputSchema: {
    type: 'object',
    properties: {
      region: marked('Region'),
      rows: marked('Rows', 'integer'),
      dry: marked('Dry', 'boolean'),
      target: { type: 'object', properties: { tenant: marked('Tenant') } },
      query: { type: 'string' },
    },
  },
});

export const message = (method, params = {}, id = 1) => ({
  jsonrpc: '2.0',
  id,
  method,
  params: {
    ...params,
    _meta: { [VERSION_KEY]: '2026-07-28', 'io.modelcontextprotocol/clientCapabilities': {} },
  },
});

export const call = (args, name = 'sql', id = 1) => message('tools/call', { name, arguments: args }, id);

export const CALL_HEADERS = {
  'MCP-Protocol-Version': '2026-07-28',
  'Mcp-Method': 'tools/call',
  'Mcp-Name': 'sql',
};

export const withRegion = (region) => ({ ...CALL_HEADERS, 'Mcp-Param-Region': region });

export const rulesOf = (verdict) => verdict.problems?.map(({ rule }) => rule) ?? [];
