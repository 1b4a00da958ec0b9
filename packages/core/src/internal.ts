// What the other packages of this repository share with core. It is not an entry of the published package.
export * from './json/objects.js';
export * from './json/pointer.js';
export { escapeUnits } from './json/quote.js';
export { FIRST_MODERN_VERSION, VERSION_KEY } from './schema/mirrors.js';
export { KEYWORD, NAMED_SCHEMAS, schemaKeys } from './schema/walk-schema.js';
export { isModern } from './validate/era.js';
export * from './validate/error-codes.js';
export { hasParamHeader } from './validate/judge.js';
