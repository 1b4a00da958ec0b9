import { createMirroringFetch } from 'mcp-headers/fetch';

const _meta = {
  'io.modelcontextprotocol/protocolVersion': '2026-07-28',
  'io.modelcontextprotocol/clientInfo': { name: 'example', version: '1.0.0' },
  'io.modelcontextprotocol/clientCapabilities': {},
};

/** A whole client for servers that answer in JSON. It sets no MCP header of its own. */
export function createClient(url: string): <Result>(method: string, params?: object) => Promise<Result> {
  const fetch = createMirroringFetch();
  let id = 0;
  return async <Result>(method: string, params?: object) => {
    const response = await fetch(url, {
      method: 'POST',
      headers: { 'Content-Type': 'application/json', Accept: 'application/json, text/event-stream' },
      body: JSON.stringify({ jsonrpc: '2.0', id: ++id, method, params: { ...params, _meta } }),
    });
    const { result, error } = (await response.json()) as { result: Result; error?: { message: string } };
    if (error) throw new Error(error.message);
    return result;
  };
}
