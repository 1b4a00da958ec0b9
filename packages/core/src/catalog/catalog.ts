import { filterTools } from '../client/filter-tools.js';
import { LISTING_TIMEOUT_MS } from '../limits.js';
import type { Tool } from '../types.js';
import type { HeaderLines } from '../validate/header-lines.js';
import type { Caller } from './caller.js';
import { type Listing, ListingStore } from './listing-store.js';
import type { Page } from './pages.js';
import { clientMeta, requestListing, type SendListing } from './request-listing.js';

interface UnderWay {
  readonly listing: Promise<Listing>;
  readonly deadline: number;
}

/** Rejects at the deadline. Each waiter has its own timer, since a Worker's timers end with their request. */
function until<Value>(deadline: number, promise: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const late = () => reject(new Error(`no listing within ${LISTING_TIMEOUT_MS / 1000} s`));
    const timer = setTimeout(late, deadline - Date.now());
    promise.finally(() => clearTimeout(timer)).then(resolve, reject);
  });
}

/** The tools and events of servers, by caller, learnt from their listings. */
export class Catalog {
  private readonly store: ListingStore;
  private readonly underWay = new Map<string, UnderWay>();
  private readonly side: 'client' | 'server';
  private ticks = 0;

  /** A client may go on using an expired listing, since a refusal tells it when to list again. */
  constructor(side: 'client' | 'server') {
    this.side = side;
    this.store = new ListingStore(side === 'client');
  }

  /** A number higher than any before, to tell whether a listing began before a call. Clocks are too coarse. */
  tick(): number {
    return ++this.ticks;
  }

  find({ key, publicKey }: Caller): Listing | undefined {
    return this.store.get(key) ?? this.store.get(publicKey);
  }

  learn({ key, publicKey }: Caller, whole: Page, began: number): Listing {
    if (whole.isPublic) this.store.delete(key);
    // The listing that all shared is out of date if this server now lists in private.
    else this.store.delete(publicKey);
    return this.store.set(whole.isPublic ? publicKey : key, whole, began);
  }

  isListing(caller: Caller, call: unknown): boolean {
    return this.underWay.size > 0 && this.underWay.has(shareKey(caller, call));
  }

  /** Lists now, or joins the caller's listing that is under way. No caller's abort ends it for the others. */
  list(caller: Caller, call: unknown, headers: HeaderLines, send: SendListing): Promise<Listing> {
    const key = shareKey(caller, call);
    const joined = this.underWay.get(key);
    if (joined && Date.now() < joined.deadline) return until(joined.deadline, joined.listing);
    const began = this.tick();
    const abort = new AbortController();
    const deadline = Date.now() + LISTING_TIMEOUT_MS;
    const listing: Promise<Listing> = until(
      deadline,
      requestListing(caller.kind, headers, clientMeta(call), send, abort.signal),
    )
      .then(
        (whole) => this.learn(caller, this.usable(whole), began),
        (error: unknown) => {
          abort.abort();
          throw error;
        },
      )
      .finally(() => this.underWay.get(key)?.listing === listing && this.underWay.delete(key));
    this.underWay.set(key, { listing, deadline });
    return listing;
  }

  /** A server enforces the valid annotations of an invalid tool, and a client drops it. */
  private usable(whole: Page): Page {
    return this.side === 'server'
      ? whole
      : { ...whole, definitions: filterTools(whole.definitions as Tool[]).tools };
  }

  /** A listing that began after `tick`. */
  async listSince(
    tick: number,
    caller: Caller,
    call: unknown,
    headers: HeaderLines,
    send: SendListing,
  ): Promise<Listing> {
    let listing = this.find(caller);
    while (!listing || listing.began < tick) listing = await this.list(caller, call, headers, send);
    return listing;
  }
}

/** A listing that is refused over one call's faulty `_meta` must not cost the calls beside it. */
function shareKey({ key }: Caller, call: unknown): string {
  return key + JSON.stringify(clientMeta(call));
}
