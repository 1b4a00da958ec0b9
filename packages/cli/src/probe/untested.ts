import { plural, shorten } from '../io/text.js';
import type { AnnotatedTool } from '../tools/named-tools.js';

export interface Untested {
  readonly what: string;
  readonly how: string;
}

const MAX_NAMED = 3;

function orOthers(tools: readonly AnnotatedTool[]): string {
  const names = tools
    .slice(0, MAX_NAMED)
    .map(({ name }) => shorten(name))
    .join(', ');
  return tools.length > MAX_NAMED ? `${names} or ${tools.length - MAX_NAMED} more` : names;
}

/** What a run says nothing about. */
export function untested(
  tools: readonly AnnotatedTool[],
  called: AnnotatedTool | undefined,
  origin: string | undefined,
): Untested[] {
  const marked = tools.filter(
    ({ name, isValid, annotations }) => isValid && annotations.length > 0 && name !== called?.name,
  );
  const types = new Set(called?.annotations.map(({ type }) => type));
  const gaps: Untested[] = [];
  if (types.size === 0) {
    const how =
      marked.length > 0
        ? `add --tool with ${orOthers(marked)}; it will really run`
        : 'no tool has an x-mcp-header; mark an argument, and add --tool';
    gaps.push({ what: 'Mcp-Param-* headers', how });
  } else if (marked.length > 0) {
    const ofNewTypes = marked.filter(({ annotations }) => annotations.some(({ type }) => !types.has(type)));
    gaps.push({
      what: `the headers of ${plural(marked.length, 'other tool')}`,
      how: `run again with --tool ${orOthers(ofNewTypes.length > 0 ? ofNewTypes : marked)}`,
    });
  }
  if (origin === undefined)
    gaps.push({
      what: 'whether browsers may send the headers',
      how: 'add --origin with the URL of the page',
    });
  gaps.push({
    what: 'tasks, events, legacy sessions and HTTP/2',
    how: 'capture such requests, and run mcp-headers check on them',
  });
  return gaps;
}
