// Runs each *.test.ts under the given paths with uvu, in a process of its own. uvu exits 0 when a hook
// throws, a test throws a non-Error, `run()` is missing, nothing matches or `.only` is left in; this does not.
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { basename, dirname } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { globSync } from 'tinyglobby';

const TIMEOUT_MS = 20 * 60 * 1000;

interface Result {
  passed: number;
  failed: number;
  reason?: string | undefined;
}

function sourceFault(source: string): string | undefined {
  const code = source.replace(/^\s*\/\/.*$/gm, '');
  if (/^\s*\w+\.only\(/m.test(code)) return '.only is left in';
  const suites = [...code.matchAll(/^\s*const (\w+) = suite\b/gm)].map((match) => match[1]);
  if (/^import \{[^}]*\btest\b[^}]*\} from ['"]uvu['"]/m.test(code)) suites.push('test');
  const idle = suites.find((name) => !new RegExp(`\\b${name}\\.run\\(\\)`).test(code));
  return idle && `${idle}.run() is missing`;
}

function readResult(file: string, output: string, exitedWell: boolean): Result {
  const count = (label: string) => Number(new RegExp(`^ *${label}: +(\\d+)$`, 'm').exec(output)?.[1] ?? 0);
  const [total, passed, skipped] = [count('Total'), count('Passed'), count('Skipped')];
  let reason = sourceFault(readFileSync(file, 'utf8'));
  if (!exitedWell) reason ??= 'uvu failed';
  if (total === 0) reason ??= 'no test ran to its end';
  if (passed < total) reason ??= 'a hook threw, or a test threw something that is not an Error';
  if (skipped > 0) reason ??= 'tests were skipped';
  return { passed, failed: reason ? Math.max(1, total - passed) : 0, reason };
}

function runFile(file: string): Promise<Result> {
  const pattern = `^${basename(file).replaceAll('.', '\\.')}$`;
  const command = ['--import', 'tsx', 'node_modules/uvu/bin.js', dirname(file), pattern];
  return new Promise((resolve) => {
    execFile(
      process.execPath,
      command,
      { timeout: TIMEOUT_MS, maxBuffer: 1 << 28 },
      (error, stdout, stderr) => {
        const result = readResult(file, stripVTControlCharacters(stdout), !error);
        console.log(
          result.reason
            ? `FAIL ${file}: ${result.reason}\n${stdout}${stderr}`
            : `ok   ${file} (${result.passed})`,
        );
        resolve(result);
      },
    );
  });
}

const patterns = process.argv.slice(2).map((path) => (path.endsWith('.ts') ? path : `${path}/**/*.test.ts`));
const queue = globSync(patterns, { ignore: '**/node_modules' }).sort();
const results: Result[] = [];
if (queue.length === 0) {
  console.log('FAIL no test file matches');
  results.push({ passed: 0, failed: 1 });
}
await Promise.all(
  Array.from({ length: availableParallelism() }, async () => {
    for (let file = queue.shift(); file; file = queue.shift()) results.push(await runFile(file));
  }),
);
const sum = (key: 'passed' | 'failed') => results.reduce((total, result) => total + result[key], 0);
console.log(`${sum('passed')} passed, ${sum('failed')} failed`);
process.exitCode = sum('failed') > 0 ? 1 : 0;
