import { asString, dig } from '../json/objects.js';
import { MAX_CALLERS, MAX_CATALOG_SIZE } from '../limits.js';
import type { Plan } from '../schema/mirrors.js';
import { outlineOf } from '../schema/outline.js';
import { fixedPlans, planTool } from '../schema/plans.js';
import type { Tool } from '../types.js';
import type { Page } from './pages.js';

/** A server's definitions as one caller was told them. */
export interface Listing {
  readonly plans: ReadonlyMap<string, Plan | undefined>;
  /** The catalogue's tick when its first request left. */
  readonly began: number;
  readonly receivedAt: number;
  readonly expiresAt: number;
}

/** Plans that several callers hold. */
interface Shared {
  readonly text: string;
  readonly plans: Listing['plans'];
  holders: number;
}

interface Entry extends Listing {
  readonly shared: Shared;
  readonly timer: ReturnType<typeof setTimeout> | undefined;
}

/** Both official SDKs answer `ttlMs: 0`, and listing for every call would double the traffic. */
const MIN_TTL_MS = 30_000;
const MAX_TTL_MS = 86_400_000;
/** A plan takes about this many times the memory of its outline's text. */
const PLAN_WEIGHT = 16;

/** The name and outline of each definition, as text that is equal for equal listings. */
function outlineText(definitions: readonly unknown[]): string {
  const outlines = definitions.flatMap((definition) => {
    const name = asString(dig(definition, 'name'));
    const plan = name === undefined ? undefined : planTool(name, definition as Tool);
    return plan ? [{ name, inputSchema: outlineOf(plan) }] : [];
  });
  return JSON.stringify(outlines);
}

/** Listings by key, in bounded memory. Past a limit the oldest goes, and is listed again on need. */
export class ListingStore {
  private readonly entries = new Map<string, Entry>();
  private readonly distinct = new Map<string, Shared>();
  private size = 0;
  private readonly keepsExpired: boolean;

  constructor(keepsExpired: boolean) {
    this.keepsExpired = keepsExpired;
  }

  get(key: string): Listing | undefined {
    const entry = this.entries.get(key);
    return entry && (this.keepsExpired || Date.now() < entry.expiresAt) ? entry : undefined;
  }

  /** Replaces the key's listing whole, unless that one began later. */
  set(key: string, { definitions, ttlMs }: Page, began: number): Listing {
    const current = this.entries.get(key);
    if (current && current.began > began) return current;
    const text = outlineText(definitions);
    const shared = this.distinct.get(text) ?? {
      text,
      plans: fixedPlans(JSON.parse(text) as Tool[]),
      holders: 0,
    };
    if (shared.holders++ === 0) this.size += text.length * PLAN_WEIGHT;
    this.distinct.set(text, shared);
    this.delete(key);
    const receivedAt = Date.now();
    const life = Math.min(Math.max(ttlMs, MIN_TTL_MS), MAX_TTL_MS);
    // Workers drop a timer when its request ends, so expired entries are swept here too.
    for (const [oldest, { expiresAt }] of this.entries) {
      const isFull = this.entries.size >= MAX_CALLERS || this.size > MAX_CATALOG_SIZE;
      if (!isFull && (this.keepsExpired || receivedAt < expiresAt)) break;
      this.delete(oldest);
    }
    const timer = this.keepsExpired ? undefined : this.deleteLater(key, life);
    const entry = { plans: shared.plans, began, receivedAt, expiresAt: receivedAt + life, shared, timer };
    this.entries.set(key, entry);
    this.size += key.length;
    return entry;
  }

  delete(key: string): void {
    const entry = this.entries.get(key);
    if (!entry) return;
    clearTimeout(entry.timer);
    this.entries.delete(key);
    this.size -= key.length;
    if (--entry.shared.holders > 0) return;
    this.distinct.delete(entry.shared.text);
    this.size -= entry.shared.text.length * PLAN_WEIGHT;
  }

  /** A key holds credentials, which must not outlive the listing. The timer keeps no process alive. */
  private deleteLater(key: string, delay: number): Entry['timer'] {
    const timer = setTimeout(() => this.delete(key), delay);
    (timer as { unref?: () => void }).unref?.();
    return timer;
  }
}
