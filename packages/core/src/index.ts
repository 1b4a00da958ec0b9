export type { ListingRequest } from './catalog/request-listing.js';
export { buildHeaders } from './client/build-headers.js';
export { corsHeaders } from './client/cors-headers.js';
export { filterTools, type RejectedTool } from './client/filter-tools.js';
export { type Labelled, labelRequest } from './client/label-request.js';
export { type MirroredValue, mirroredValues } from './client/mirrored-values.js';
export { type Decoded, decodeHeaderValue } from './codec/decode-header-value.js';
export { encodeHeaderValue } from './codec/encode-header-value.js';
export { createGuard } from './guard/create-guard.js';
export { createVerdictStore, type VerdictStore } from './guard/create-verdict-store.js';
export type * from './guard/guard-types.js';
export { type ParsedBody, parseBody } from './json/parse-body.js';
export { type AnnotatedSchema, defineTool, type ToolDefinition } from './schema/define-tool.js';
export { InvalidToolError, type ToolProblem, type ToolRule } from './schema/invalid-tool-error.js';
export {
  type Annotation,
  type AnnotationProblem,
  type AnnotationRule,
  type ParsedAnnotations,
  parseHeaderAnnotations,
} from './schema/parse-header-annotations.js';
export type * from './types.js';
export { createValidator, type Validator, type ValidatorOptions } from './validate/create-validator.js';
export { extractHeaders } from './validate/extract-headers.js';
export {
  type ExtractedHeader,
  type HeaderInput,
  type HeaderSnapshot,
  NOT_MIRRORED,
} from './validate/header-input.js';
export { validateRequest } from './validate/validate-request.js';
