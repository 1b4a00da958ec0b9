import type { Gap } from '@mcp-headers/capture';
import {
  extractHeaders,
  type HeaderSnapshot,
  type MirroredValue,
  mirroredValues,
  type Problem,
  type ValidateOptions,
  validateRequest,
} from 'mcp-headers';
import { contentHeaders, headerValue, isModern, isParamHeader, VERSION_KEY } from 'mcp-headers/internal';
import { shorten } from '../io/text.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import { CapturedRequest } from './request.js';

export interface RuledGap extends Gap {
  readonly rule: 'body-not-captured' | 'schema-unknown' | 'capture-lossy';
}

/** A problem that the capture proves, with the evidence. */
export interface Fault {
  readonly problem: Problem;
  /** Undefined for a problem of the whole body, and where the body is not in the capture. */
  readonly mirrored: MirroredValue | undefined;
  readonly lines: readonly string[];
}

export interface Assessment {
  readonly verdict: 'ok' | 'mismatch' | 'unknown';
  readonly faults: readonly Fault[];
  readonly gaps: readonly RuledGap[];
  /** What a legacy request would be refused for if its headers were held to its body. */
  readonly contradictions: readonly Problem[];
}

const MALFORMED = /^header-(?:invalid-|repeated)/;
const NONE: readonly never[] = [];
const OK: Assessment = { verdict: 'ok', faults: NONE, gaps: NONE, contradictions: NONE };

function problemsOf(
  headers: string[],
  body: unknown,
  tool: AnnotatedTool | undefined,
  options: ValidateOptions,
): readonly Problem[] {
  const verdict = validateRequest(headers, body, tool, options);
  return verdict.ok ? NONE : verdict.problems;
}

/** Splits core's problems into those that the capture proves and those that it may have caused. */
function weigh(
  request: CapturedRequest,
  headers: string[],
  mirrors: MirroredValue[],
  problems: readonly Problem[],
) {
  let snapshot: HeaderSnapshot | undefined;
  const linesOf = (header = '') =>
    (snapshot ??= extractHeaders(headers))[header.toLowerCase()]?.lines ?? NONE;
  const gaps: RuledGap[] = [];
  const doubted = new Set<string | undefined>();
  for (const mirrored of mirrors) {
    const gap = request.exchange.losses?.ofHeader(mirrored, () => linesOf(mirrored.header));
    if (!gap) continue;
    gaps.push({ ...gap, rule: 'capture-lossy' });
    doubted.add(mirrored.header);
  }
  const byHeader =
    problems.length > 0
      ? new Map<unknown, MirroredValue>(mirrors.map((each) => [each.header, each]))
      : undefined;
  const faults = problems
    .filter(({ header }) => !doubted.has(header))
    .map(
      (problem): Fault => ({
        problem,
        mirrored: byHeader?.get(problem.header),
        lines: linesOf(problem.header),
      }),
    );
  return { faults, gaps };
}

/** Holds the headers to a body made up to agree with them: what is still wrong is wrong whatever the body was. */
function faultsWithoutBody(request: CapturedRequest, tool: AnnotatedTool | undefined): Fault[] {
  const { headers, method = 'unknown', toolName = 'unknown' } = request;
  if (!isModern(headers, undefined)) return [];
  const _meta = { [VERSION_KEY]: 'unknown' };
  const body = { id: 0, method, params: { name: toolName, uri: 'unknown', taskId: 'unknown', _meta } };
  // A notification needs no header, but it has no name and gets no answer.
  const isRequest =
    request.id !== undefined ||
    request.method !== undefined ||
    headerValue(headers, 'mcp-name') !== undefined;
  const missingCounts = isRequest && !request.exchange.headCutOff;
  const provable = problemsOf(headers, body, tool, { unknownTool: 'allow' }).flatMap((problem) => {
    if (problem.rule !== 'header-missing') return MALFORMED.test(problem.rule) ? [problem] : [];
    return missingCounts ? [{ ...problem, message: `${problem.header} is missing` }] : [];
  });
  return weigh(request, headers, mirroredValues(body, tool), provable).faults.map((fault) => ({
    ...fault,
    mirrored: undefined,
  }));
}

function schemaGap(toolName: string): RuledGap {
  return {
    rule: 'schema-unknown',
    message: `the schema of the tool ${JSON.stringify(shorten(toolName))} is unknown, so its Mcp-Param headers are unchecked`,
    hint: "give --tools FILE, or capture this endpoint's tools/list response too",
  };
}

function conclude(faults: readonly Fault[], gaps: readonly RuledGap[]): Assessment {
  if (faults.length > 0) return { ...OK, verdict: 'mismatch', faults };
  return gaps.length > 0 ? { ...OK, verdict: 'unknown', gaps } : OK;
}

/** Core's verdict on a captured request, less what the capture cannot vouch for. */
export function assess(
  request: CapturedRequest,
  tool: AnnotatedTool | undefined,
  legacy: ValidateOptions['legacy'],
): Assessment {
  const {
    body,
    toolName,
    exchange: { losses },
  } = request;
  if (!body)
    return conclude(faultsWithoutBody(request, tool), [{ ...request.bodyGap, rule: 'body-not-captured' }]);

  const headers = (tool && losses?.respell?.(request.headers, tool.annotations)) ?? request.headers;
  const isLegacy = body.ok && legacy !== 'reject' && !isModern(headers, body.message);
  const unknownTool = isLegacy || toolName !== undefined ? 'allow' : 'reject';
  const problems = problemsOf(headers, body, tool, { legacy: isLegacy ? 'verify' : 'reject', unknownTool });
  if (isLegacy && legacy === 'pass' && problems[0]?.rule !== 'body-invalid')
    return { ...OK, contradictions: problems.filter(({ rule }) => rule !== 'body-ambiguous') };
  const needsSchema = !isLegacy || contentHeaders(headers).some(isParamHeader);
  if (problems.length === 0 && !losses && (tool || toolName === undefined)) return OK;

  const { faults, gaps } = weigh(request, headers, mirroredValues(body, tool), problems);
  if (toolName !== undefined && !tool && needsSchema) gaps.push(schemaGap(toolName));
  if (gaps.length === 0 && losses?.ofSuccess) gaps.push({ ...losses.ofSuccess, rule: 'capture-lossy' });
  return conclude(faults, gaps);
}
