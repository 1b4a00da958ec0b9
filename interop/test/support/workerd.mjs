import { readFileSync } from 'node:fs';
import { convertV4MiniflareOptions, Miniflare } from 'miniflare';

const [path, port] = process.argv.slice(2);
const options = convertV4MiniflareOptions({
  modules: true,
  script: readFileSync(path, 'utf8'),
  compatibilityDate: '2026-07-28',
  cf: false,
  host: '127.0.0.1',
  port: Number(port),
});
console.log(String(await new Miniflare(options).ready));
