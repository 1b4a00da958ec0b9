import { createVerdictStore, type Verdict } from 'mcp-headers';

export const verdicts = createVerdictStore();

/**
 * The guard's verdict on a Node, Express or Fastify request. It is a refusal only in report-only mode.
 *
 * @throws if the request was never guarded.
 * @example
 * const verdict = getVerdict(req);
 * const region = verdict.ok ? verdict.params.get('Region') : undefined;
 */
export function getVerdict(request: object): Verdict {
  return verdicts.get(request);
}
