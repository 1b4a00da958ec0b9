// Bundled for each runtime: a Fetch handler that runs the vectors on the built core, and a guarded server.
import * as core from '../../../dist/esm/index.js';
import { withMcpHeaders } from '../../../dist/esm/fetch.js';
import { answer } from '../../../examples/answer.js';
import { tools } from '../../../examples/tools.js';
import { BODY_READERS } from '../../../packages/core/test/support/body-readers.js';
import { runVector } from '../../../packages/core/test/support/run-vectors.js';

export function runVectors(json) {
  return JSON.stringify(
    JSON.parse(json).map((file) => file.cases.map((vector) => runVector(core, file, vector))),
  );
}

function respond(message) {
  const [status, response] = answer(message);
  return Response.json(response, { status });
}

const guarded = withMcpHeaders(async (request) => respond(await request.json()));

const read = async (request, reader) => Response.json(await BODY_READERS[reader](request));
const ROUTES = {
  mcp: guarded,
  parsed: withMcpHeaders((_request, { parsedBody }) => respond(parsedBody), { passParsedBody: true }),
  vectors: async (request) => new Response(runVectors(await request.text())),
  bare: read,
  guarded: withMcpHeaders(read, { tools }),
};

export function handle(request) {
  const [, route, reader] = new URL(request.url).pathname.split('/');
  return ROUTES[route](request, ...(reader ? [reader] : []));
}
