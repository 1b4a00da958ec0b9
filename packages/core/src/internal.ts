// What the other packages of this repository share with core. It is not an entry of the published package.
export { listAllPages } from './catalog/pages.js';
export { canBeLabelled, relabel } from './client/label-request.js';
export { isMirrorable, standsFor } from './codec/compare.js';
export { nextBatch } from './guard/batch.js';
export { BodyCollector } from './guard/body-collector.js';
export { passed, type PlannedOutcome } from './guard/create-guard.js';
export { replyOf } from './guard/failures.js';
export { announcesBody, claimsNothing } from './guard/precheck.js';
export * from './json/objects.js';
export * from './json/pointer.js';
export { escapeUnits, quote } from './json/quote.js';
export { outlineOf } from './schema/outline.js';
export {
  calledKind,
  calledName,
  declaredVersion,
  FIRST_MODERN_VERSION,
  type Kind,
  VERSION_KEY,
} from './schema/mirrors.js';
export { KEYWORD, NAMED_SCHEMAS, schemaKeys } from './schema/walk-schema.js';
export { isModern } from './validate/era.js';
export * from './validate/error-codes.js';
export { contentHeaders, isParamHeader } from './validate/header-input.js';
export { needsDefinition, type Policy, unverified } from './validate/judge.js';
export { idMember } from './validate/refuse.js';
export { byName, forEachLine, headerValue, toPairs, withNameAsBytes } from './validate/header-lines.js';
export { MAX_LISTING_BYTES } from './limits.js';
