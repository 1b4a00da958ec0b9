import { valueAt } from '../json/objects.js';
import { quote } from '../json/quote.js';
import { MAX_QUOTED } from '../limits.js';
import { FIRST_MODERN_VERSION, VERSION } from '../schema/mirrors.js';
import type { Problem, Refusal } from '../types.js';
import { HEADER_MISMATCH, UNSUPPORTED_VERSION } from './error-codes.js';
import { contentHeaders, type Fields, findField } from './header-input.js';
import { refuse, refuseFor } from './refuse.js';

export function rejectLegacy(fields: Fields, message: unknown): Refusal {
  const named = findField(fields, VERSION) ?? valueAt(message, ['params', 'protocolVersion']);
  // The specification lets a server assume this revision when a request names none.
  const requested = typeof named === 'string' ? named.slice(0, MAX_QUOTED) : '2025-03-26';
  const text = `Protocol version ${quote(requested)} is not supported; use ${FIRST_MODERN_VERSION}`;
  return refuseFor(message, UNSUPPORTED_VERSION, 'legacy-request', text, {
    supported: [FIRST_MODERN_VERSION],
    requested,
  });
}

/** No header can say what several messages do. */
export function refuseBatchHeaders(fields: Fields): Refusal {
  const problems = contentHeaders(fields).map((name): Problem => {
    const header = name.slice(0, MAX_QUOTED);
    return { rule: 'header-unexpected', header, message: `${quote(header)} cannot mirror a batch` };
  });
  return refuse(null, HEADER_MISMATCH, problems);
}
