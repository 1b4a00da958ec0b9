import { gzipSync } from 'node:zlib';
import { buildSync } from 'esbuild';

const LIMIT = 6000;

const { outputFiles } = buildSync({
  stdin: { contents: "export { validateRequest } from './dist/esm/index.js';", resolveDir: '.' },
  bundle: true,
  minify: true,
  platform: 'neutral',
  write: false,
});
const size = gzipSync(outputFiles.map((file) => file.text).join('')).length;
console.log(`validateRequest: ${size} bytes minified and gzipped (limit ${LIMIT})`);
if (size > LIMIT) process.exitCode = 1;
