import { headerValue } from 'mcp-headers/internal';
import type { LiveTarget } from '../io/live-target.js';
import { corsGap } from '../report/cors.js';
import type { Grade } from './grade.js';
import { send, type WireRequest } from './send.js';

/** Asks as a browser would, without the user's credentials, whether a page may send these headers. */
export async function preflightCase(
  target: LiveTarget,
  origin: string,
  wanted: readonly string[],
  timeoutMs: number,
): Promise<{ request: WireRequest; outcome: Grade }> {
  const names = ['content-type', ...wanted.map((name) => name.toLowerCase())].sort();
  const request: WireRequest = {
    method: 'OPTIONS',
    headers: [
      ['Origin', origin],
      ['Access-Control-Request-Method', 'POST'],
      ['Access-Control-Request-Headers', names.join()],
    ],
    body: '',
  };
  const graded = (result: Grade['result'], message = '') => ({
    request,
    outcome: { level: 'spec', result, rule: 'cors-blocked', message } as const,
  });
  const reply = await send({ ...target, headers: [] }, request, timeoutMs).catch((error: Error) => error);
  if (reply instanceof Error) return graded('skipped', reply.message);
  if (reply.status >= 300)
    return graded(
      'fail',
      `the preflight got ${reply.status}; a browser needs a 2xx, and sends no credentials with it`,
    );
  if (![origin, '*'].includes(headerValue(reply.headers, 'access-control-allow-origin') ?? ''))
    return graded('fail', `Access-Control-Allow-Origin does not allow ${origin}`);
  const { missing, mended } = corsGap(reply.headers, ['Content-Type', ...wanted]);
  return missing.length > 0
    ? graded('fail', `the preflight does not allow ${missing.join(', ')}; answer with ${mended}`)
    : graded('pass');
}
