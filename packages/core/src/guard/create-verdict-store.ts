import type { Verdict } from '../types.js';
import { unverified } from '../validate/judge.js';

export interface VerdictStore {
  /** The first verdict on a request stays. Leave it out for a request that needs no check, such as a GET. */
  set(request: object, verdict?: Verdict): void;
  /** @throws if the request was never guarded. */
  get(request: object): Verdict;
}

/** Keeps a guard's verdicts where other middleware cannot write, and hands out copies. */
export function createVerdictStore(): VerdictStore {
  const verdicts = new WeakMap<object, Verdict>();
  return {
    set(request, verdict = unverified()) {
      if (!verdicts.has(request)) verdicts.set(request, verdict);
    },
    get(request) {
      const verdict = verdicts.get(request);
      if (!verdict) throw new Error('This request did not pass through an mcp-headers guard');
      return verdict.ok ? { ...verdict, params: new Map(verdict.params) } : structuredClone(verdict);
    },
  };
}
