import type { Gap } from '@mcp-headers/capture';
import {
  extractHeaders,
  type HeaderSnapshot,
  type MirroredValue,
  type Problem,
  type ValidateOptions,
} from 'mcp-headers';
import {
  dig,
  headerValue,
  isModern,
  needsDefinition,
  withNameAsBytes,
  VERSION_KEY,
} from 'mcp-headers/internal';
import { shorten } from '../io/text.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import { CapturedRequest } from './captured-request.js';
import { mirrorsOf, problemsOf } from './rulings.js';

export interface RuledGap extends Gap {
  readonly rule: 'body-not-captured' | 'schema-unknown' | 'capture-lossy';
}

/** A problem that the capture proves, with the evidence. */
export interface Proof {
  readonly problem: Problem;
  /** Undefined for a problem of the whole body. */
  readonly mirrored: MirroredValue | undefined;
  readonly lines: readonly string[];
}

export interface Assessment {
  readonly verdict: 'ok' | 'mismatch' | 'unknown';
  readonly proofs: readonly Proof[];
  readonly gaps: readonly RuledGap[];
  /** What a legacy request that passes unchecked would be refused for. */
  readonly contradictions: readonly Proof[];
}

const MALFORMED = /^header-(?:invalid-|repeated)/;
const NONE: readonly never[] = [];
const OK: Assessment = { verdict: 'ok', proofs: NONE, gaps: NONE, contradictions: NONE };

/** The value at a path, or the text that stands in for an object on the way. */
function heldAt(message: unknown, path: readonly string[]): unknown {
  return path.reduce((value, key) => (typeof value === 'string' ? value : dig(value, key)), message);
}

/** Splits core's problems into those that the capture proves and those that it may have caused. */
function weigh(
  request: CapturedRequest,
  headers: string[],
  mirrors: MirroredValue[],
  problems: readonly Problem[],
) {
  const { losses } = request.exchange;
  let snapshot: HeaderSnapshot | undefined;
  const linesOf = (header = '') =>
    (snapshot ??= extractHeaders(headers))[header.toLowerCase()]?.lines ?? NONE;
  const doubts = new Map<string | undefined, Gap>();
  for (const mirrored of losses?.ofHeader ? mirrors : NONE) {
    const gap = losses?.ofHeader?.(mirrored, () => linesOf(mirrored.header));
    if (gap) doubts.set(mirrored.header, gap);
  }
  const byHeader = new Map<unknown, MirroredValue>(
    problems.length > 0 ? mirrors.map((each) => [each.header, each]) : NONE,
  );
  const proofs: Proof[] = [];
  for (const problem of problems) {
    const mirrored = byHeader.get(problem.header);
    // The version is the first of the mirrors.
    const subject = problem.rule === 'body-version-missing' ? mirrors[0] : mirrored;
    const excuse =
      subject &&
      losses?.ofProblem?.(subject.header, linesOf(subject.header), heldAt(request.message, subject.path));
    if (excuse) doubts.set(subject.header, doubts.get(subject.header) ?? excuse);
    else if (!doubts.has(problem.header)) proofs.push({ problem, mirrored, lines: linesOf(problem.header) });
  }
  return {
    proofs,
    gaps: Array.from(doubts.values(), (gap): RuledGap => ({ ...gap, rule: 'capture-lossy' })),
  };
}

/** Holds the headers to a body made up to agree with them: what is still wrong is wrong whatever the body was. */
function proofsWithoutBody(
  request: CapturedRequest,
  headers: string[],
  tool: AnnotatedTool | undefined,
): Proof[] {
  const { method = 'unknown', toolName = 'unknown' } = request;
  if (!isModern(headers, undefined)) return [];
  const _meta = { [VERSION_KEY]: 'unknown' };
  const body = { id: 0, method, params: { name: toolName, uri: 'unknown', taskId: 'unknown', _meta } };
  // A notification needs no header, but it has no name and gets no answer.
  const isRequest =
    request.id !== undefined ||
    headerValue(headers, 'mcp-name') !== undefined ||
    (request.method !== undefined && !method.startsWith('notifications/'));
  const missingCounts = isRequest && !request.exchange.headCutOff;
  const provable = problemsOf(headers, body, tool, { unknownTool: 'allow' }).flatMap((problem) => {
    if (problem.rule !== 'header-missing') return MALFORMED.test(problem.rule) ? [problem] : [];
    return missingCounts ? [{ ...problem, message: `${problem.header} is missing` }] : [];
  });
  const mirrors = mirrorsOf(body, tool).map((mirrored) => ({ ...mirrored, value: undefined }));
  return weigh(request, headers, mirrors, provable).proofs;
}

function schemaGap({ kind, toolName = '' }: CapturedRequest): RuledGap {
  return {
    rule: 'schema-unknown',
    message: `the schema of ${JSON.stringify(shorten(toolName))} is unknown, so its Mcp-Param headers are unchecked`,
    hint: `${kind === 'tools' ? 'give --tools FILE, or ' : ''}capture this endpoint's ${kind}/list response too`,
  };
}

function conclude(proofs: readonly Proof[], gaps: readonly RuledGap[]): Assessment {
  if (proofs.length > 0) return { ...OK, verdict: 'mismatch', proofs };
  return gaps.length > 0 ? { ...OK, verdict: 'unknown', gaps } : OK;
}

/** Core's verdict on a captured request, less what the capture cannot vouch for. */
export function assess(
  request: CapturedRequest,
  tool: AnnotatedTool | undefined,
  legacy: ValidateOptions['legacy'],
): Assessment {
  const { body, toolName, exchange } = request;
  const { losses, refusal } = exchange;
  const headers = (tool && losses?.respell?.(request.headers, tool.annotations)) ?? request.headers;
  const unlisted = refusal?.problems.find(
    ({ rule }) => rule === 'listing-refused' || rule === 'tool-lookup-failed',
  );
  if (unlisted)
    return conclude(NONE, [
      { rule: 'schema-unknown', message: unlisted.message, hint: "see the server's own log of tools/list" },
    ]);
  if (refusal)
    return conclude(weigh(request, headers, mirrorsOf(request.message, tool), refusal.problems).proofs, NONE);
  if (!body)
    return conclude(proofsWithoutBody(request, headers, tool), [
      { ...request.bodyGap, rule: 'body-not-captured' },
    ]);

  const isLegacy = !isModern(headers, body.message);
  const sent = isLegacy && !exchange.hasLatin1 ? withNameAsBytes(headers) : headers;
  const unknownTool = isLegacy || toolName !== undefined ? 'allow' : 'reject';
  const problems = problemsOf(sent, body, tool, {
    legacy: legacy === 'reject' ? legacy : 'verify',
    unknownTool,
  });
  const lacksSchema = toolName !== undefined && !tool && needsDefinition(headers, body.message, { legacy });
  if (problems.length === 0 && !lacksSchema && !losses?.ofHeader) return OK;

  const { proofs, gaps } = weigh(request, headers, mirrorsOf(request.message, tool), problems);
  if (isLegacy && legacy === 'pass' && !/^body-(?:invalid|unparsable)/.test(problems[0]?.rule ?? ''))
    return { ...OK, contradictions: proofs.filter(({ problem }) => problem.rule !== 'body-ambiguous') };
  if (lacksSchema) gaps.push(schemaGap(request));
  if (gaps.length === 0 && losses?.ofSuccess) gaps.push({ ...losses.ofSuccess, rule: 'capture-lossy' });
  return conclude(proofs, gaps);
}
