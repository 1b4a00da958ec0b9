import { asString, dig, isObject } from '../json/objects.js';
import { MAX_PAGES } from '../limits.js';
import type { Kind } from '../schema/mirrors.js';

/** One result of `tools/list` or `events/list`, or all the pages of one together. */
export interface Page {
  /** As the server wrote them. */
  readonly definitions: unknown[];
  readonly ttlMs: number;
  readonly isPublic: boolean;
  readonly nextCursor?: string | undefined;
}

export function readPage(result: unknown, kind: Kind): Page | undefined {
  if (!isObject(result) || !Array.isArray(result[kind])) return undefined;
  return {
    definitions: result[kind],
    ttlMs: typeof result.ttlMs === 'number' ? result.ttlMs : 0,
    isPublic: result.cacheScope === 'public',
    nextCursor: asString(result.nextCursor),
  };
}

export function joinPages(pages: readonly Page[]): Page {
  return {
    definitions: pages.flatMap(({ definitions }) => definitions),
    ttlMs: pages.reduce((least, { ttlMs }) => Math.min(least, ttlMs), Infinity),
    isPublic: pages.every(({ isPublic }) => isPublic),
  };
}

function startAlike(a: Page, b: Page): boolean {
  return dig(a.definitions, '0', 'name') === dig(b.definitions, '0', 'name');
}

/** Follows a listing through all its pages. `resultOf` sends one request. */
export async function listAllPages(
  kind: Kind,
  resultOf: (params: { cursor?: string }) => Promise<unknown>,
): Promise<Page> {
  const pages: Page[] = [];
  const cursors = new Set<string>();
  for (let cursor: string | undefined; ; ) {
    const page = readPage(await resultOf(cursor === undefined ? {} : { cursor }), kind);
    if (!page) throw new Error(`the answer to ${kind}/list has no "${kind}" array`);
    // The empty string is a cursor like any other, but some servers write it for none and then start over.
    if (cursor === '' && startAlike(page, pages[0] as Page)) return joinPages(pages);
    pages.push(page);
    cursor = page.nextCursor;
    if (cursor === undefined) return joinPages(pages);
    if (cursors.has(cursor) || pages.length >= MAX_PAGES)
      throw new Error(`the pages of ${kind}/list never end`);
    cursors.add(cursor);
  }
}
