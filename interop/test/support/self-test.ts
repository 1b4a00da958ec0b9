// Bundled for each runtime: a Fetch handler that runs the vectors on the built core, and a guarded server.
import * as core from '../../../dist/esm/index.js';
import { withMcpHeaders } from '../../../dist/esm/fetch.js';
import { answer } from '../../../examples/answer.js';
import { tools } from '../../../examples/tools.js';
import { runVector } from '../../../packages/core/test/support/run-vectors.js';

export function runVectors(json) {
  return JSON.stringify(
    JSON.parse(json).map((file) => file.cases.map((vector) => runVector(core, file, vector))),
  );
}

const guarded = withMcpHeaders(
  async (request) => {
    const [status, response] = answer(await request.json());
    return Response.json(response, { status });
  },
  { tools },
);

export async function handle(request) {
  return request.url.endsWith('/vectors') ? new Response(runVectors(await request.text())) : guarded(request);
}
