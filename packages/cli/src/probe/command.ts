import { isObject, type JsonObject, tryParse } from 'mcp-headers/internal';
import { EXIT, InputError } from '../io/errors.js';
import { isUrl, liveTarget } from '../io/live-target.js';
import { Progress } from '../io/progress.js';
import { plural } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Finding, Format, Subject } from '../report/reporter.js';
import { mirroredHeaders } from '../tools/named-tools.js';
import { Call } from './call.js';
import { callCases, standardCases } from './cases.js';
import { grade, type Grade } from './grade.js';
import { preflightCase } from './preflight.js';
import { prepare, type Send } from './prepare.js';
import { curlCommand } from './reproduce.js';
import { send } from './send.js';
import { untested } from './untested.js';
import type { ProbeCase } from './variants.js';

export interface ProbeOptions {
  readonly tool?: string;
  readonly args?: string;
  readonly origin?: string;
  readonly header?: string[];
  readonly timeout: number;
  readonly strict?: true;
  readonly format: Format;
}

/** A server that has stopped answering would otherwise cost a timeout for every case. */
const MAX_UNANSWERED_IN_A_ROW = 5;

function parseArguments({ args, tool }: ProbeOptions): JsonObject | undefined {
  if (args === undefined) return undefined;
  if (tool === undefined) throw new Error('--args needs --tool');
  const value = tryParse(args);
  if (!isObject(value)) throw new Error('--args must be a JSON object');
  return value;
}

function parseOrigin(text: string | undefined): string | undefined {
  if (text === undefined) return undefined;
  if (!isUrl(text) || !URL.canParse(text))
    throw new Error('--origin takes the URL of a page, such as https://app.example.com');
  return new URL(text).origin;
}

function toSubject(
  file: string,
  name: string,
  { level, result, rule, message }: Grade,
  strict: boolean,
  curl: string,
): Subject {
  const counts = result === 'fail' && (level === 'spec' || strict);
  const findings: Finding[] = [];
  if (result === 'skipped') findings.push({ rule: 'no-answer', severity: 'note', message });
  if (result === 'fail')
    findings.push({ rule, severity: counts ? 'error' : 'warning', message, details: [['reproduce', curl]] });
  const uncounted = result === 'pass' ? 'pass' : 'skipped';
  return {
    file,
    title: `${name} (${level})`,
    outcome: counts ? 'fail' : uncounted,
    findings,
    json: { name, level, result, ...(message && { message }), ...(result === 'fail' && { reproduce: curl }) },
  };
}

export async function probe(url: string, options: ProbeOptions): Promise<void> {
  const target = liveTarget(url, options.header);
  if (
    target.headers.some(([name]) =>
      /^(?:mcp-(?:protocol-version|method|name|param-.*)|content-length)$/i.test(name),
    )
  ) {
    throw new Error('--header cannot set a header that probe tests');
  }
  const args = parseArguments(options);
  const post: Send = (request) => send(target, request, options.timeout * 1000);
  const origin = parseOrigin(options.origin);
  const { tools, call } = await prepare(post, options.tool, args).catch((error: Error) => {
    throw new InputError({ file: target.label }, error.message);
  });
  const casesOf = (each: Call | undefined) => [...standardCases(), ...(each ? callCases(each) : [])];
  // The commands that are printed have made-up values in place of secrets and unmirrored arguments.
  const printed = new Map(
    casesOf(call && args ? Call.simplest(call.tool, args) : call).map((each) => [each.name, each]),
  );
  const cases = casesOf(call).filter(({ name }) => printed.has(name));

  const progress = new Progress();
  const graded: { probeCase: ProbeCase; outcome: Grade }[] = [];
  let unanswered = 0;
  for (const [index, { name, request }] of cases.entries()) {
    progress.update(() => `case ${index + 1} of ${cases.length}`);
    const reply =
      unanswered < MAX_UNANSWERED_IN_A_ROW
        ? await post(request).catch((error: Error) => error)
        : new Error('not sent: the server stopped answering');
    unanswered = reply instanceof Error || reply.status === 429 ? unanswered + 1 : 0;
    const probeCase = printed.get(name) as ProbeCase;
    graded.push({ probeCase, outcome: grade(probeCase, call?.tool, reply) });
  }
  if (origin) {
    const { request, outcome } = await preflightCase(
      target,
      origin,
      mirroredHeaders(tools),
      options.timeout * 1000,
    );
    graded.push({ probeCase: { name: 'CORS preflight: allows every mirrored header', request }, outcome });
  }
  progress.clear();

  const report = new Report(options.format, { command: 'probe', listKey: 'cases' });
  const counts = { pass: 0, fail: 0, skipped: 0 };
  const failed = { spec: 0, choice: 0 };
  for (const level of ['spec', 'choice'] as const) {
    for (const { probeCase, outcome } of graded.filter((each) => each.outcome.level === level)) {
      counts[outcome.result]++;
      if (outcome.result === 'fail') failed[level]++;
      report.add(
        toSubject(
          target.label,
          probeCase.name,
          outcome,
          options.strict === true,
          curlCommand(
            probeCase.request.method === 'OPTIONS' ? { ...target, headers: [] } : target,
            probeCase.request,
          ),
        ),
      );
    }
  }
  const headline =
    `${plural(graded.length, 'case')}: ${counts.pass} pass, ${failed.spec} fail the specification, ` +
    `${failed.choice} differ where it is silent${failed.choice > 0 && !options.strict ? ' (--strict fails these)' : ''}, ${counts.skipped} skipped`;
  const gaps = untested(tools, call?.tool, origin);
  const undecided = counts.skipped > 0 ? EXIT.undecided : EXIT.ok;
  await report.end(
    {
      counts,
      headline,
      extra: { untested: gaps },
      closing: gaps.map(({ what, how }) => `not tested: ${what} (${how})`),
    },
    failed.spec > 0 || (options.strict && failed.choice > 0) ? EXIT.faulty : undecided,
  );
}
