// npm run bench [-- part…]. Each part has a process of its own, so that none warms up or slows another.
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const PARTS = ['validate', 'functions', 'text', 'load', 'proxy', 'fetch', 'cli'];

// On npm's PATH, `node` is the Node 22 that the conformance suite needs.
const node = process.env.npm_node_execpath ?? process.execPath;
const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
console.log(`Node ${version}, ${cpus().length} × ${cpus()[0]?.model}`);
for (const part of process.argv.length > 2 ? process.argv.slice(2) : PARTS) {
  if (!PARTS.includes(part)) throw new Error(`The parts are: ${PARTS.join(', ')}`);
  execFileSync(node, ['--import', 'tsx', `bench/${part}.ts`], { stdio: 'inherit' });
}
