import { dig, isObject } from 'mcp-headers/internal';
import { type AnnotatedTool, toAnnotatedTool } from '../tools/named-tools.js';
import { CapturedRequest } from './captured-request.js';

type ToolsByEndpoint = Map<string, Map<string, AnnotatedTool>>;

/** Where the run's tools come from: `--tools` first, then the listings in the captures. */
export class Schemas {
  private readonly given: Map<string, AnnotatedTool>;
  private readonly earliest: ToolsByEndpoint = new Map();
  private readonly latest: ToolsByEndpoint = new Map();
  /** A long capture lists the same tools again and again. */
  private readonly distinct = new Map<string, AnnotatedTool | undefined>();

  constructor(given: Map<string, AnnotatedTool>) {
    this.given = given;
  }

  /** The tool as it was last listed before the call, or else as it was first listed after it. */
  find({ exchange, kind, toolName }: CapturedRequest): AnnotatedTool | undefined {
    if (toolName === undefined) return undefined;
    if (exchange.refusal?.inputSchema) return this.intern(toolName, exchange.refusal.inputSchema);
    const endpoint = `${kind} ${exchange.endpoint}`;
    return (
      (kind === 'tools' ? this.given.get(toolName) : undefined) ??
      this.latest.get(endpoint)?.get(toolName) ??
      this.earliest.get(endpoint)?.get(toolName)
    );
  }

  learn(request: CapturedRequest): void {
    const kind = request.method === 'events/list' ? 'events' : 'tools';
    if (request.method !== `${kind}/list` && (request.body || request.method !== undefined)) return;
    const tools = dig(request.answer, 'result', kind);
    if (!Array.isArray(tools)) return;
    const earliest = toolsAt(this.earliest, `${kind} ${request.exchange.endpoint}`);
    const latest = toolsAt(this.latest, `${kind} ${request.exchange.endpoint}`);
    for (const listed of tools) {
      const tool =
        isObject(listed) && typeof listed.name === 'string' && this.intern(listed.name, listed.inputSchema);
      if (!tool) continue;
      latest.set(tool.name, tool);
      if (!earliest.has(tool.name)) earliest.set(tool.name, tool);
    }
  }

  /** Starts a second reading of the captures, in which later listings are known. */
  rewind(): void {
    this.latest.clear();
  }

  private intern(name: string, inputSchema: unknown): AnnotatedTool | undefined {
    const tool = toAnnotatedTool(name, inputSchema);
    if (!tool?.isValid) return tool;
    const key = JSON.stringify([name, tool.annotations, tool.annotations.length > 0 && inputSchema]);
    if (!this.distinct.has(key)) this.distinct.set(key, tool);
    return this.distinct.get(key);
  }
}

function toolsAt(byEndpoint: ToolsByEndpoint, endpoint: string): Map<string, AnnotatedTool> {
  const known = byEndpoint.get(endpoint);
  if (known) return known;
  const tools = new Map<string, AnnotatedTool>();
  // A clone, because a slice of captured text would keep its whole buffer alive.
  byEndpoint.set(structuredClone(endpoint), tools);
  return tools;
}
