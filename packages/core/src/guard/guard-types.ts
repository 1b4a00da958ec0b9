import type { CallOrigin } from '../catalog/caller.js';
import type { SendListing } from '../catalog/request-listing.js';
import type { GuardRule, Refusal, Reply, Tool, Verdict } from '../types.js';
import type { ValidatorOptions } from '../validate/create-validator.js';
import type { HeaderInput } from '../validate/header-input.js';
import type { HeaderLines } from '../validate/header-lines.js';

type Found = Tool | null | undefined;

export type ToolLookup<Req> = (name: string, request: Req) => Found | PromiseLike<Found>;

export interface GuardOptions<Req> extends ValidatorOptions {
  /** The tools, or a function that finds one. Without them, the guard lists them from the server. */
  readonly tools?: Iterable<Tool> | ToolLookup<Req> | undefined;
  /** The headers that tell callers with different listings apart. Default: all that may. */
  readonly varyBy?: readonly string[] | undefined;
  /** Larger bodies get 413. Default: 4 MiB. */
  readonly maxBodyBytes?: number | undefined;
  /** Called with each refusal, also in report-only mode. `cause` is what a lookup or a listing threw. */
  readonly onReject?: ((refusal: Refusal, request: Req, cause?: unknown) => unknown) | undefined;
  /** Lets requests that fail validation reach the handler, for a roll-out. */
  readonly reportOnly?: boolean | undefined;
}

/** Why an adapter has no whole request to validate. */
export type ReadFailure = Exclude<GuardRule, 'listing-refused' | 'tool-lookup-failed'>;

/** Where the definitions for a request can be listed. */
export interface ListingSource extends Omit<CallOrigin, 'headers'> {
  readonly send: SendListing;
}

/** A request, as an adapter shows it to the guard. */
export interface Incoming {
  readonly method: string | undefined;
  readonly headers: HeaderLines;
  /** The body, if something has read it already. */
  readonly parsedBody?: unknown;
  /** Whether there may be a body that the headers do not announce, as on HTTP/2. */
  mayHaveBody?(): boolean;
  /** Set if `read` gives what the Content-Encoding stands for. */
  readonly isDecoded?: boolean;
  /** Reads the body, but no further than `limit` bytes. Not called for a request that needs no check. */
  read(limit: number): PromiseLike<Uint8Array | ReadFailure> | ReadFailure;
  /** Gets the message before a lookup or `onReject` gets the request. */
  onParsed?(message: unknown): void;
  /** Needed by a guard without `tools`. */
  listingSource?(): ListingSource;
}

export interface GuardOutcome {
  /** If set, do not run the handler. */
  readonly refusal: Refusal | undefined;
  /** What to send if there is a refusal: its response, or what the server said to the listing. */
  readonly reply: Reply | undefined;
  readonly verdict: Verdict;
  /** The parsed body. */
  readonly message: unknown;
}

export interface Guard<Req> {
  readonly maxBodyBytes: number;
  /** Reads and checks a POST, or any other request with both a body and a mirrored header. Never rejects. */
  inspect(request: Req, incoming: Incoming): Promise<GuardOutcome>;
  /** Checks a body that is at hand. Returns a promise only when it must wait for a definition. */
  check(request: Req, headers: HeaderInput, body: unknown): GuardOutcome | Promise<GuardOutcome>;
  fail(request: Req, failure: ReadFailure): GuardOutcome;
}
