import { type Annotation, parseHeaderAnnotations } from 'mcp-headers';
import { toPointer } from 'mcp-headers/internal';
import { EXIT, InputError } from '../io/errors.js';
import { write } from '../io/output.js';
import { plural, shorten } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Format, Subject } from '../report/reporter.js';
import type { ToolEntry } from '../tools/find-tools.js';
import { type GatherOptions, gatherTools } from '../tools/gather.js';
import { headerChanges } from './changes.js';
import { ERROR_RULES, type LintFinding, severityOf, WARNING_RULES } from './finding.js';
import { lintSchema } from './lint-schema.js';
import { type HeaderRow, headerTable } from './table.js';

export interface LintOptions extends GatherOptions {
  readonly against?: string;
  readonly list?: true;
  readonly maxWarnings?: number;
  readonly ignore?: string[];
  readonly format: Format;
}

/** A schema without a name goes by its place in its file. */
function nameOf({ name, keys }: ToolEntry): string {
  return name ?? `#${toPointer(keys)}`;
}

function checkUsage(inputs: string[], { stdio, list, format, ignore = [] }: LintOptions): void {
  const rules: string[] = [...ERROR_RULES, ...WARNING_RULES];
  const unknown = ignore.find((rule) => !rules.includes(rule));
  if (unknown !== undefined)
    throw new Error(`--ignore: no rule is called "${unknown}"; the rules are ${rules.join(', ')}`);
  if (inputs.length === 0 && stdio === undefined)
    throw new Error('name a file, a folder or a URL to lint, or give --stdio');
  if (list && format !== 'text' && format !== 'json')
    throw new Error('--list works with --format text or json');
}

async function toSubject(listed: ToolEntry, { rule, keys, message, hint }: LintFinding): Promise<Subject> {
  const place = await listed.place(keys);
  const [tool, pointer, severity] = [nameOf(listed), toPointer(keys), severityOf(rule)];
  return {
    ...place,
    title: `${shorten(tool)} ${shorten(pointer, 200)}`,
    outcome: severity === 'error' ? 'fail' : 'pass',
    findings: [{ rule, severity, message, hint }],
    json: { ...place, tool, pointer, rule, severity, message, hint },
  };
}

export async function lint(inputs: string[], options: LintOptions): Promise<void> {
  checkUsage(inputs, options);
  const inputErrors: InputError[] = [];
  const gather = (from: string[], how: GatherOptions) =>
    gatherTools(from, how, (error) => inputErrors.push(error));
  const tools = await gather(inputs, options);
  const oldTools =
    options.against === undefined ? [] : await gather([options.against], { ...options, stdio: undefined });
  const earlier = new Map(
    oldTools.map((tool): [string, Annotation[]] => [
      nameOf(tool),
      parseHeaderAnnotations(tool.inputSchema).annotations,
    ]),
  );

  const rows: HeaderRow[] = [];
  const results = tools.map((tool): [ToolEntry, LintFinding[]] => {
    const { annotations, findings } = lintSchema(tool.inputSchema);
    for (const { header, path, type } of annotations) rows.push({ tool: nameOf(tool), header, path, type });
    // No client has a cached copy of a tool that is new.
    const before = earlier.get(nameOf(tool));
    return [tool, before ? findings.concat(headerChanges(before, annotations)) : findings];
  });
  // With an input unread, a tool that seems gone may only be in that one.
  const names = new Set(tools.map(nameOf));
  for (const tool of inputErrors.length > 0 ? [] : oldTools) {
    if (!names.has(nameOf(tool))) results.push([tool, headerChanges(earlier.get(nameOf(tool)) ?? [], [])]);
  }

  if (options.list && options.format === 'text') write(`${headerTable(rows)}\n`);
  const report = new Report(options.format, { command: 'lint', listKey: 'findings' });
  for (const error of inputErrors) report.inputError(error);
  const counts = { tools: tools.length, annotations: rows.length, errors: 0, warnings: 0 };
  for (const [tool, all] of results) {
    const findings = all.filter(({ rule }) => !options.ignore?.includes(rule));
    if (findings.length === 0)
      report.add({ file: tool.file, title: nameOf(tool), outcome: 'pass', findings: [] });
    for (const finding of findings) {
      counts[`${severityOf(finding.rule)}s`]++;
      report.add(await toSubject(tool, finding));
    }
  }

  const tooMany = counts.warnings > (options.maxWarnings ?? Number.POSITIVE_INFINITY);
  const headline =
    `${plural(counts.tools, 'tool')}, ${plural(counts.annotations, 'valid annotation')}: ` +
    `${plural(counts.errors, 'error')}, ${plural(counts.warnings, 'warning')}${tooMany ? ` (over --max-warnings ${options.maxWarnings})` : ''}`;
  await report.end(
    { counts, headline, extra: options.list && { headers: rows } },
    counts.errors > 0 || tooMany ? EXIT.faulty : EXIT.ok,
  );
}
