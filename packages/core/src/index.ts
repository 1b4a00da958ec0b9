export { buildHeaders } from './build-headers.js';
export { corsHeaders } from './cors-headers.js';
export {
  createGuard,
  type Guard,
  type GuardOptions,
  type GuardOutcome,
  type ReadFailure,
  type ToolLookup,
} from './create-guard.js';
export { createValidator, type Validator } from './create-validator.js';
export { createVerdictStore, type VerdictStore } from './create-verdict-store.js';
export { type Decoded, decodeHeaderValue } from './decode-header-value.js';
export { type AnnotatedSchema, defineTool, type ToolDefinition } from './define-tool.js';
export { encodeHeaderValue } from './encode-header-value.js';
export { type ExtractedHeader, extractHeaders, type HeaderSnapshot } from './extract-headers.js';
export { filterTools, type RejectedTool } from './filter-tools.js';
export { InvalidToolError, type ToolProblem, type ToolRule } from './invalid-tool-error.js';
export { type HeaderInput, NOT_MIRRORED } from './lib/header-input.js';
export { type MirroredValue, mirroredValues } from './mirrored-values.js';
export { type ParsedBody, parseBody } from './parse-body.js';
export {
  type Annotation,
  type AnnotationProblem,
  type AnnotationRule,
  type ParsedAnnotations,
  parseHeaderAnnotations,
} from './parse-header-annotations.js';
export type * from './types.js';
export { validateRequest } from './validate-request.js';
