export { createMirroringFetch, type MirroringFetchOptions } from './mirroring-fetch.js';
export { type FetchGuardOptions, getVerdict, withMcpHeaders } from './with-mcp-headers.js';
