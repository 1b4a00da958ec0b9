import { encodeHeaderValue, type HeaderValue } from 'mcp-headers';
import { HIDDEN, maskUri } from '../io/secrets.js';
import { shorten } from '../io/text.js';
import { conceal, type Concealed, concealMessage, isSensitive } from '../report/conceal.js';
import type { Finding, Subject } from '../report/reporter.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import type { Assessment, Proof } from './assess.js';
import { CapturedRequest } from './captured-request.js';
import { likelyCause } from './causes.js';

const MAX_EXPECTED = 1000;
const MAX_LINES_SHOWN = 5;
const OUTCOMES = { ok: 'pass', mismatch: 'fail', unknown: 'skipped' } as const;

export interface Described extends Finding {
  readonly header?: string | undefined;
  /** The header line that would have been right. */
  readonly expected?: string | undefined;
}

function expectedLine({ mirrored, problem }: Proof, shown: Concealed): string | undefined {
  if (!mirrored || problem.rule === 'body-ambiguous' || problem.rule === 'argument-not-mirrorable')
    return undefined;
  try {
    const encoded = encodeHeaderValue(mirrored.value as HeaderValue);
    if (shown.value === mirrored.value) return shorten(`${mirrored.header}: ${encoded}`, MAX_EXPECTED);
    return shorten(
      `${mirrored.header}: ${encoded === String(mirrored.value) ? String(shown.value) : `=?base64?${HIDDEN}?=`}`,
      MAX_EXPECTED,
    );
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

export function describeProof(
  proof: Proof,
  request: CapturedRequest,
  tool: AnnotatedTool | undefined,
): Described {
  const { problem, mirrored, lines } = proof;
  // The proxy has concealed what it logged, so the causes that compare the two sides have nothing to go by.
  const isLogged = request.exchange.refusal !== undefined;
  const isSecret = isSensitive(problem.header ?? '', mirrored?.path, tool?.inputSchema);
  const shown = conceal(lines, mirrored?.value, isSecret);
  const isBlind =
    isLogged && problem.rule === 'header-mismatch' && lines.some((line) => line.includes(HIDDEN));
  const expected = expectedLine(proof, shown);
  const details = shown.lines
    .slice(0, MAX_LINES_SHOWN)
    .map((line): [string, string] => ['sent', `${problem.header}: ${shorten(line)}`]);
  if (problem.header && lines.length === 0) details.push(['sent', `no ${problem.header}`]);
  if (mirrored && request.body)
    details.push(['body', `${mirrored.path.join('.')} = ${bodyValue(shown.value)}`]);
  if (expected) details.push(['expected', expected]);
  else if (problem.rule === 'header-unexpected') details.push(['expected', `no ${problem.header}`]);
  return {
    ...problem,
    message: isLogged ? problem.message : concealMessage(problem, lines, mirrored?.value, isSecret),
    severity: 'error',
    details,
    expected,
    hint: isBlind ? undefined : likelyCause(proof, request, tool),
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
  const problems = assessment.proofs.map((proof) => describeProof(proof, request, tool));
  for (const gap of assessment.gaps) problems.push({ ...gap, severity: 'note' });
  return {
    file,
    line: request.exchange.line,
    id: typeof id === 'string' ? shorten(id) : id,
    method: method === undefined ? null : shorten(maskUri(method)),
    toolName: toolName && shorten(maskUri(toolName)),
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
