import { isObject, type JsonObject, valueAt } from '../json/objects.js';
import type { ParsedBody } from '../json/parse-body.js';
import { quote } from '../json/quote.js';
import { MAX_QUOTED } from '../limits.js';
import {
  calledTool,
  declaredVersion,
  FIRST_MODERN_VERSION,
  type Plan,
  standardPlan,
  TOOL_CALL,
  VERSION,
  VERSION_KEY,
} from '../schema/mirrors.js';
import type { HeaderValue, Problem, ValidateOptions, Verdict } from '../types.js';
import { checkMirrors } from './check-mirrors.js';
import { isModern } from './era.js';
import {
  HEADER_MISMATCH,
  INVALID_PARAMS,
  INVALID_REQUEST,
  PARSE_ERROR,
  UNSUPPORTED_VERSION,
} from './error-codes.js';
import { type Fields, findField, indexFields } from './header-input.js';
import { refuse } from './refuse.js';

export type FindPlan = (toolName: string) => Plan | undefined;

/** The revision that the specification lets a server assume when a request names none. */
const ASSUMED_VERSION = '2025-03-26';

export function unverified(): Verdict {
  return { ok: true, verified: false, params: new Map() };
}

/** A misspelt option must not quietly fall back to the default. */
export function checkOptions({ legacy = 'pass', unknownTool = 'reject' }: ValidateOptions): void {
  if (
    (legacy !== 'pass' && legacy !== 'verify' && legacy !== 'reject') ||
    (unknownTool !== 'reject' && unknownTool !== 'allow')
  ) {
    throw new TypeError(
      'legacy must be "pass", "verify" or "reject"; unknownTool must be "allow" or "reject"',
    );
  }
}

function refuseFor(
  message: unknown,
  code: number,
  rule: Problem['rule'],
  text: string,
  data?: unknown,
): Verdict {
  return refuse(message, code, [{ rule, message: text }], data);
}

function rejectLegacy(fields: Fields, message: unknown): Verdict {
  const named = findField(fields, VERSION) ?? valueAt(message, ['params', 'protocolVersion']);
  const requested = typeof named === 'string' ? named.slice(0, MAX_QUOTED) : ASSUMED_VERSION;
  const text = `Protocol version ${quote(requested)} is not supported; use ${FIRST_MODERN_VERSION}`;
  return refuseFor(message, UNSUPPORTED_VERSION, 'legacy-request', text, {
    supported: [FIRST_MODERN_VERSION],
    requested,
  });
}

function verifyLegacyBatch(fields: Fields): Verdict {
  const problems = [...indexFields(fields).keys()]
    .filter((header) => header !== VERSION.lowerCase)
    .map((name): Problem => {
      const header = name.slice(0, MAX_QUOTED);
      return { rule: 'header-unexpected', header, message: `${quote(header)} cannot mirror a batch` };
    });
  return problems.length > 0 ? refuse(null, HEADER_MISMATCH, problems) : unverified();
}

export function hasParamHeader(fields: Fields): boolean {
  return [...indexFields(fields).keys()].some((name) => name.startsWith('mcp-param-'));
}

function judgeMessage(
  fields: Fields,
  body: ParsedBody,
  modern: boolean,
  findPlan: FindPlan,
  options: ValidateOptions,
): Verdict {
  const message = body.message as JsonObject;
  const { method } = message;
  const isNotification =
    message.id === undefined && typeof method === 'string' && method.startsWith('notifications/');
  const required = modern && !isNotification;
  const toolName = calledTool(message);
  const plan = toolName === undefined ? undefined : findPlan(toolName);
  const params = new Map<string, HeaderValue>();
  const problems = checkMirrors(plan ?? standardPlan(method), fields, body, required, params);

  if (required && typeof declaredVersion(message) !== 'string' && problems[0]?.rule !== 'body-ambiguous') {
    return refuseFor(
      message,
      INVALID_PARAMS,
      'body-version-missing',
      `params._meta has no string "${VERSION_KEY}"`,
    );
  }
  if (problems.length > 0) return refuse(message, HEADER_MISMATCH, problems);
  if (method !== TOOL_CALL || plan) return modern ? { ok: true, verified: true, params } : unverified();
  if (options.unknownTool === 'allow' || !(modern || hasParamHeader(fields))) return unverified();
  return refuseFor(message, INVALID_PARAMS, 'tool-unknown', `Unknown tool: ${quote(toolName)}`);
}

/** Decides which rules apply to a request, and applies them. Every verdict comes from here. */
export function judge(
  fields: Fields,
  body: ParsedBody,
  findPlan: FindPlan,
  options: ValidateOptions,
): Verdict {
  const { message } = body;
  if (!body.ok) return refuseFor(null, PARSE_ERROR, 'body-unparsable', 'The body is not JSON in UTF-8');
  const modern = isModern(fields, message);
  if (
    modern
      ? !isObject(message) || typeof message.method !== 'string'
      : typeof message !== 'object' || !message
  ) {
    const text = 'The body must be one JSON-RPC message with a string "method"';
    return refuseFor(message, INVALID_REQUEST, 'body-invalid', text);
  }
  if (!modern) {
    if (options.legacy === 'reject') return rejectLegacy(fields, message);
    if (options.legacy !== 'verify') return unverified();
    if (Array.isArray(message)) return verifyLegacyBatch(fields);
  }
  return judgeMessage(fields, body, modern, findPlan, options);
}
