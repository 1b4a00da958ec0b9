import { IS_WORKER } from './host.js';

interface NodeProcess {
  readonly versions?: { readonly node?: string };
  getBuiltinModule?(name: 'node:timers/promises'): { scheduler?: { yield(): Promise<void> } };
}

/**
 * Node, Bun and Deno have it. Test libraries fake `setImmediate`, which would stall requests, but not this.
 * A Worker's requests must not wait for one another's promises, and Next.js's edge runtime has a `process`
 * without `versions`, whose functions throw.
 */
function findScheduler() {
  const { process } = globalThis as { process?: NodeProcess };
  if (IS_WORKER || !process?.versions?.node) return undefined;
  return process.getBuiltinModule?.('node:timers/promises').scheduler;
}

const scheduler = /* @__PURE__ */ findScheduler();
let batch: Promise<void> | undefined;

/**
 * Resolves once the host has read all that is ready on its sockets; it never waits for more. Requests that
 * await it go through each step together, with no system call between them, which can halve their cost.
 */
export function nextBatch(): Promise<void> {
  return scheduler ? (batch ??= scheduler.yield().then(() => (batch = undefined))) : Promise.resolve();
}
