export const MAX_SCHEMA_DEPTH = 256;
/** Objects that share parts can spell a vast schema in little memory, so the work has a limit too. */
export const MAX_SCHEMA_STEPS = 1_000_000;

/** Past this many lines, searching a flat list once per annotation would be quadratic. */
export const MAX_FLAT_HEADERS = 64;

// These keep an error response small whatever the request holds.
export const MAX_QUOTED = 100;
export const MAX_ID_LENGTH = 1024;
export const MAX_PROBLEMS_SENT = 20;

export const MAX_PAGES = 10_000;
/** In all the pages of one listing. */
export const MAX_LISTING_BYTES = 64 << 20;
export const LISTING_TIMEOUT_MS = 15_000;

export const MAX_CALLERS = 20_000;
/** What a catalogue holds, in characters of its callers' headers and of its distinct listings. */
export const MAX_CATALOG_SIZE = 32 << 20;

export const MAX_REMEMBERED_NAMES = 2000;
