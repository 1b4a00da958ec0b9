import { createGuard, type GuardOutcome, type Incoming } from 'mcp-headers';
import { nextBatch } from 'mcp-headers/internal';
import type { BodyPeek } from './body-peek.js';
import { listingSourceFor, type NodeGuardOptions } from './list-from.js';
import { mayHaveBody, mayHaveLostHeaders, type NodeRequest } from './request.js';

/** What only a framework knows of a request. */
type FromFramework = Pick<Incoming, 'parsedBody' | 'isDecoded' | 'onParsed'>;

/** Shows Node's requests to a guard. `request` is the framework's own, which lookups and `onReject` get. */
export function createInspector<Req>(
  options: NodeGuardOptions<Req>,
): (request: Req, raw: NodeRequest, peek: BodyPeek, known: FromFramework) => Promise<GuardOutcome> {
  const sourceOf = listingSourceFor(options);
  const guard = createGuard(options);
  return async (request, raw, peek, { parsedBody, isDecoded, onParsed }) => {
    if (mayHaveLostHeaders(raw)) return guard.fail(request, 'headers-too-many');
    if (parsedBody !== undefined) await nextBatch();
    return guard.inspect(request, {
      method: raw.method,
      headers: raw.rawHeaders,
      parsedBody,
      isDecoded,
      onParsed,
      mayHaveBody: () => mayHaveBody(raw),
      async read(limit) {
        // Reading starts first, since a body could flow away during the wait.
        const bytes = await peek.read(limit);
        await nextBatch();
        return bytes;
      },
      listingSource: sourceOf && (() => sourceOf(raw)),
    });
  };
}
