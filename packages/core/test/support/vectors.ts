import { readFileSync } from 'node:fs';

export const readVectors = (name) =>
  JSON.parse(readFileSync(new URL(`../../../../test-vectors/${name}.json`, import.meta.url), 'utf8'));
