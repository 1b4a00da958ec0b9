import assert from 'node:assert/strict';
import { buildSync } from 'esbuild';
import { KINDS } from '../../../packages/core/test/support/run-vectors.js';
import { readVectors } from '../../../packages/core/test/support/vectors.js';

/** One ES module, in which `mcp-headers` is the built package. */
export function bundle(contents, platform = 'browser') {
  const stdin = { contents, resolveDir: 'interop/test/support' };
  return buildSync({ stdin, platform, bundle: true, format: 'esm', tsconfigRaw: {}, write: false })
    .outputFiles[0].text;
}

const files = KINDS.map(readVectors);

export const VECTORS = JSON.stringify(files);

export function assertVectorResults(json) {
  const named = (resultOf) =>
    files.flatMap(({ cases }, file) => cases.map((each, at) => [each.name, resultOf(file, at)]));
  const results = JSON.parse(json);
  assert.deepEqual(
    named((file, at) => results[file][at]),
    named((file, at) => files[file].cases[at].expect),
  );
}
