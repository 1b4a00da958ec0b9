import type { Caller } from '../catalog/caller.js';
import { Catalog } from '../catalog/catalog.js';
import { joinPages, type Page } from '../catalog/pages.js';
import { dig } from '../json/objects.js';
import { MAX_PAGES } from '../limits.js';
import type { Plan } from '../schema/mirrors.js';
import { planTool } from '../schema/plans.js';
import type { Tool } from '../types.js';

const MAX_UNFINISHED = 1000;

interface Unfinished {
  readonly began: number;
  /** By the cursor that asked for them. Listings that overlap fill in the same pages. */
  readonly pages: Map<string | undefined, Page>;
  readonly byName: Map<unknown, unknown>;
}

/** The pages from the first to the last, if none is missing. */
function chainOf(pages: Unfinished['pages']): Page[] | undefined {
  const chain: Page[] = [];
  for (
    let page = pages.get(undefined);
    page && chain.length < pages.size;
    page = pages.get(page.nextCursor)
  ) {
    chain.push(page);
    if (page.nextCursor === undefined) return chain;
  }
  return undefined;
}

/** Gathers the pages that a client asks for itself, and gives the catalogue only whole listings. */
export class PassingPages {
  private readonly unfinished = new Map<string, Unfinished>();
  private readonly catalog: Catalog;

  constructor(catalog: Catalog) {
    this.catalog = catalog;
  }

  add(caller: Caller, cursor: string | undefined, page: Page, began: number): void {
    const { key } = caller;
    const listing = this.unfinished.get(key) ?? {
      began,
      pages: new Map<string | undefined, Page>(),
      byName: new Map(),
    };
    this.forget(caller);
    listing.pages.set(cursor, page);
    for (const definition of page.definitions) listing.byName.set(dig(definition, 'name'), definition);
    const chain = page.nextCursor === undefined && chainOf(listing.pages);
    if (chain) this.catalog.learn(caller, joinPages(chain), cursor === undefined ? began : listing.began);
    else if (listing.pages.size < MAX_PAGES) this.unfinished.set(key, listing);
    if (this.unfinished.size > MAX_UNFINISHED)
      this.unfinished.delete(this.unfinished.keys().next().value as string);
  }

  /** A client may call a tool before it has asked for the last page, or never ask. */
  find({ key }: Caller, name: string): Plan | undefined {
    return planTool(name, this.unfinished.get(key)?.byName.get(name) as Tool | undefined);
  }

  forget({ key }: Caller): void {
    this.unfinished.delete(key);
  }
}
