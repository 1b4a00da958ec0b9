#!/usr/bin/env node
import { CommanderError } from 'commander';
import { EXIT, InputError } from './io/errors.js';
import { flush, warn } from './io/output.js';
import { createProgram } from './program.js';

try {
  await createProgram().parseAsync();
} catch (error) {
  // Commander has printed its own message.
  if (error instanceof InputError) warn(error.describe());
  else if (!(error instanceof CommanderError)) warn(error instanceof Error ? error.message : String(error));
  process.exitCode = error instanceof CommanderError && error.exitCode === 0 ? EXIT.ok : EXIT.unusable;
}
// A server that was started or asked may hold a pipe or a socket open for ever.
await flush();
process.stderr.write('', () => process.exit());
