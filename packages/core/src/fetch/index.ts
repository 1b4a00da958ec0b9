export { createMirroringFetch, type MirroringFetchOptions } from './mirroring-fetch.js';
export { getVerdict, withMcpHeaders } from './with-mcp-headers.js';
