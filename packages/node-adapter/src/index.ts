export { fastifyMcpHeaders } from './fastify.js';
export type { NodeGuardOptions } from './list-from.js';
export { mcpHeaders } from './middleware.js';
export { getVerdict } from './verdicts.js';
