import { unverified } from './lib/judge.js';
import type { Verdict } from './types.js';

export interface VerdictStore {
  /** The first verdict on a request stays. Leave it out for a request that needs no check, such as a GET. */
  set(request: object, verdict?: Verdict): void;
  /** @throws if the request was never guarded. */
  get(request: object): Verdict;
}

/** Its subclasses put their private fields on the given object. */
class OnObject {
  constructor(object: object) {
    return object;
  }
}

/** Keeps a guard's verdicts where other middleware cannot write, and hands out copies. */
export function createVerdictStore(): VerdictStore {
  // As private as a WeakMap, which would slow the garbage collector with an entry for every request.
  class Guarded extends OnObject {
    readonly #verdict: Verdict;

    constructor(request: object, verdict: Verdict) {
      super(request);
      this.#verdict = verdict;
    }

    static verdictOn(request: object): Verdict | undefined {
      return #verdict in request ? request.#verdict : undefined;
    }
  }

  return {
    set(request, verdict = unverified()) {
      if (!Guarded.verdictOn(request)) new Guarded(request, verdict);
    },
    get(request) {
      const verdict = Guarded.verdictOn(request);
      if (!verdict) throw new Error('This request did not pass through an mcp-headers guard');
      return verdict.ok ? { ...verdict, params: new Map(verdict.params) } : structuredClone(verdict);
    },
  };
}
