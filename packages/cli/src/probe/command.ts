import { asNumber, dig, isObject, type JsonObject, listAllPages, tryParse } from 'mcp-headers/internal';
import { EXIT, InputError } from '../io/errors.js';
import { liveTarget } from '../io/live-target.js';
import { warn } from '../io/output.js';
import { Progress } from '../io/progress.js';
import { plural } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Finding, Format, Subject } from '../report/reporter.js';
import { toAnnotatedTool } from '../tools/named-tools.js';
import { Call, correctRequest, message } from './call.js';
import { callCases, listingCases, type ProbeCase } from './cases.js';
import { grade, type Grade, obstacle } from './grade.js';
import { curlCommand } from './reproduce.js';
import { send, type ServerReply, type WireRequest } from './send.js';

export interface ProbeOptions {
  readonly tool?: string;
  readonly args?: string;
  readonly header?: string[];
  readonly timeout: number;
  readonly strict?: true;
  readonly format: Format;
}

type Send = (request: WireRequest) => Promise<ServerReply>;

/** A server that has stopped answering would otherwise cost a timeout for every case. */
const MAX_UNANSWERED_IN_A_ROW = 5;

function parseArguments({ args, tool }: ProbeOptions): JsonObject | undefined {
  if (args === undefined) return undefined;
  if (tool === undefined) throw new Error('--args needs --tool');
  const value = tryParse(args);
  if (!isObject(value)) throw new Error('--args must be a JSON object');
  return value;
}

async function sendCorrect(post: Send, request: WireRequest, what: string): Promise<JsonObject | undefined> {
  const reply = await post(request);
  const cause = obstacle(reply);
  if (cause) throw new Error(`a correct ${what} did not get through: ${cause}`);
  return reply.answer;
}

/** Makes sure that correct requests get through, and returns the correct call if a tool is named. */
async function prepare(
  post: Send,
  name: string | undefined,
  args: JsonObject | undefined,
): Promise<Call | undefined> {
  const list = async (params: object) => {
    const answer = await sendCorrect(post, correctRequest(message('tools/list', params)), 'tools/list');
    // A server without tools can still be tested on the standard headers.
    if (answer?.result || (name === undefined && dig(answer, 'error', 'code') === -32601))
      return answer?.result;
    throw new Error(
      `a correct tools/list got the error ${asNumber(dig(answer, 'error', 'code'))}; the server may speak only legacy revisions`,
    );
  };
  if (name === undefined) {
    await list({});
    return undefined;
  }

  const listed = (await listAllPages('tools', list)).definitions.find((tool) => dig(tool, 'name') === name);
  if (!listed) throw new Error(`the server lists no tool called "${name}"`);
  const tool = toAnnotatedTool(name, dig(listed, 'inputSchema'));
  if (!tool?.isValid)
    throw new Error(`clients drop the tool "${name}" as invalid; run mcp-headers lint on this URL`);
  if (tool.annotations.length === 0)
    warn(`"${name}" has no x-mcp-header annotation, so Mcp-Param headers go untested`);
  const call = args ? new Call(tool, args) : Call.simplest(tool);
  const answer = await sendCorrect(post, call.request, 'tools/call');
  if (answer?.error || dig(answer, 'result', 'isError')) {
    warn('the tool answered the correct call with an error; if that is over its arguments, give --args');
  }
  return call;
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
  const call = await prepare(post, options.tool, args).catch((error: Error) => {
    throw new InputError({ file: target.label }, error.message);
  });
  const casesOf = (each: Call | undefined) => [...listingCases(), ...(each ? callCases(each) : [])];
  const cases = casesOf(call);
  // The commands that are printed have made-up values in place of the arguments that are not mirrored.
  const printed = call && args ? casesOf(Call.simplest(call.tool, args)) : cases;

  const progress = new Progress();
  const graded: { probeCase: ProbeCase; outcome: Grade }[] = [];
  let unanswered = 0;
  for (const [index, { request }] of cases.entries()) {
    progress.update(() => `case ${index + 1} of ${cases.length}`);
    const reply =
      unanswered < MAX_UNANSWERED_IN_A_ROW
        ? await post(request).catch((error: Error) => error)
        : new Error('not sent: the server stopped answering');
    unanswered = reply instanceof Error || reply.status === 429 ? unanswered + 1 : 0;
    graded.push({
      probeCase: printed[index] as ProbeCase,
      outcome: grade(cases[index] as ProbeCase, call?.tool, reply),
    });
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
          curlCommand(target, probeCase.request),
        ),
      );
    }
  }
  const headline =
    `${plural(cases.length, 'case')}: ${counts.pass} pass, ${failed.spec} fail the specification, ` +
    `${failed.choice} differ where it is silent${failed.choice > 0 && !options.strict ? ' (--strict fails these)' : ''}, ${counts.skipped} skipped`;
  const undecided = counts.skipped > 0 ? EXIT.undecided : EXIT.ok;
  await report.end(
    { counts, headline },
    failed.spec > 0 || (options.strict && failed.choice > 0) ? EXIT.faulty : undecided,
  );
}
