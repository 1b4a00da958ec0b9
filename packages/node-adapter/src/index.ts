export { fastifyMcpHeaders } from './fastify.js';
export { mcpHeaders } from './middleware.js';
export { getVerdict } from './verdicts.js';
