import { isObject } from '../json/objects.js';
import type { Plan } from '../schema/mirrors.js';
import { planTool } from '../schema/plans.js';
import type { Tool } from '../types.js';

const MAX_ENDPOINTS = 1000;
const MAX_TOOLS = 100_000;

type Plans = Map<string, Plan | undefined>;

interface Endpoint {
  known: Plans;
  /** The pages of the listing under way. It replaces `known` when its last page arrives. */
  listing: Plans;
}

export interface Page {
  readonly tools: readonly Tool[];
  readonly isFirst: boolean;
  readonly isLast: boolean;
}

/** What the tools of each endpoint mirror. Past a limit the oldest entry goes, and is listed again on need. */
export class ToolCache {
  private readonly endpoints = new Map<string, Endpoint>();

  find(url: string, name: string): Plan | undefined {
    return this.endpoints.get(url)?.known.get(name);
  }

  learn(url: string, { tools, isFirst, isLast }: Page): void {
    const endpoint: Endpoint = this.endpoints.get(url) ?? { known: new Map(), listing: new Map() };
    setNewest(this.endpoints, url, endpoint, MAX_ENDPOINTS);
    if (isFirst) endpoint.listing = new Map();
    for (const tool of tools) {
      if (!isObject(tool) || typeof tool.name !== 'string') continue;
      const plan = planTool(tool.name, tool);
      setNewest(endpoint.known, tool.name, plan, MAX_TOOLS);
      setNewest(endpoint.listing, tool.name, plan, MAX_TOOLS);
    }
    if (isLast) endpoint.known = endpoint.listing;
  }
}

function setNewest<Value>(map: Map<string, Value>, key: string, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value as string);
}
