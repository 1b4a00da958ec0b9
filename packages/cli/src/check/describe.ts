import { encodeHeaderValue, type HeaderValue } from 'mcp-headers';
import { shorten } from '../io/text.js';
import type { Finding, Subject } from '../report/reporter.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import type { Assessment, Fault } from './assess.js';
import { likelyCause } from './causes.js';
import { CapturedRequest } from './request.js';

const MAX_EXPECTED = 1000;
const MAX_LINES_SHOWN = 5;
const OUTCOMES = { ok: 'pass', mismatch: 'fail', unknown: 'skipped' } as const;

export interface Described extends Finding {
  readonly header?: string | undefined;
  /** The header line that would have been right. */
  readonly expected?: string | undefined;
}

function expectedLine({ mirrored, problem }: Fault): string | undefined {
  if (!mirrored || problem.rule === 'body-ambiguous') return undefined;
  try {
    return shorten(`${mirrored.header}: ${encodeHeaderValue(mirrored.value as HeaderValue)}`, MAX_EXPECTED);
  } catch {
    // No header would have been right.
    return undefined;
  }
}

function bodyValue(value: unknown): string {
  if (value === undefined) return '(absent)';
  // What an object or array holds is not mirrored, and so is not shown.
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? '[…]' : '{…}';
  return JSON.stringify(typeof value === 'string' ? shorten(value) : value);
}

function describeFault(fault: Fault, request: CapturedRequest, tool: AnnotatedTool | undefined): Described {
  const { problem, mirrored, lines } = fault;
  const expected = expectedLine(fault);
  const details = lines
    .slice(0, MAX_LINES_SHOWN)
    .map((line): [string, string] => ['sent', `${problem.header}: ${shorten(line)}`]);
  if (problem.header && lines.length === 0) details.push(['sent', `no ${problem.header}`]);
  if (mirrored) details.push(['body', `${mirrored.path.join('.')} = ${bodyValue(mirrored.value)}`]);
  if (expected) details.push(['expected', expected]);
  else if (problem.rule === 'header-unexpected') details.push(['expected', `no ${problem.header}`]);
  return {
    ...problem,
    severity: 'error',
    details,
    expected,
    hint: likelyCause(fault, request.headers, tool),
  };
}

/** A judged request, free of its body. Notes can be added until it is reported. */
export interface CheckResult {
  readonly file: string;
  readonly line: number;
  readonly id: string | number | null;
  readonly method: string | null;
  readonly toolName: string | undefined;
  readonly verdict: Assessment['verdict'];
  readonly problems: Described[];
  readonly notes: Finding[];
}

export function describe(
  file: string,
  request: CapturedRequest,
  tool: AnnotatedTool | undefined,
  assessment: Assessment,
  notes: Finding[],
): CheckResult {
  const { id = null, method, toolName } = request;
  const problems = assessment.faults.map((fault) => describeFault(fault, request, tool));
  for (const gap of assessment.gaps) problems.push({ ...gap, severity: 'note' });
  return {
    file,
    line: request.exchange.line,
    id: typeof id === 'string' ? shorten(id) : id,
    method: method === undefined ? null : shorten(method),
    toolName: toolName && shorten(toolName),
    verdict: assessment.verdict,
    problems,
    notes,
  };
}

export function toSubject({
  file,
  line,
  id,
  method,
  toolName,
  verdict,
  problems,
  notes,
}: CheckResult): Subject {
  const name = `${method ?? 'request'}${toolName === undefined ? '' : ` ${toolName}`}`;
  return {
    file,
    line,
    title: `${name}${id === null ? '' : ` (id ${id})`}: ${verdict}`,
    outcome: OUTCOMES[verdict],
    findings: notes.length > 0 ? [...problems, ...notes] : problems,
    json: {
      file,
      line,
      id,
      method,
      verdict,
      problems: problems.map(({ rule, header, message, expected, hint }) => ({
        rule,
        header,
        message,
        expected,
        hint,
      })),
      notes: notes.length > 0 ? notes.map(({ rule, message, hint }) => ({ rule, message, hint })) : undefined,
    },
  };
}
