import { toPointer } from 'mcp-headers/internal';
import { EXIT, InputError } from '../io/errors.js';
import { write } from '../io/output.js';
import { plural, shorten } from '../io/text.js';
import { Report } from '../report/report.js';
import type { Format, Subject } from '../report/reporter.js';
import type { ToolEntry } from '../tools/find-tools.js';
import { gatherTools, type SourceOptions } from '../tools/gather.js';
import { addChanges, type LintedTool } from './changes.js';
import { ERROR_RULES, type LintFinding, severityOf, WARNING_RULES } from './finding.js';
import { lintSchema } from './lint-schema.js';
import { addNamesakes } from './namesakes.js';
import { misplacedKeywords } from './stray-keywords.js';
import { type HeaderRow, headerTable } from './table.js';

export interface LintOptions extends SourceOptions {
  readonly against?: string;
  readonly list?: true;
  readonly maxWarnings?: number;
  readonly ignore?: string[];
  readonly format: Format;
}

function lintTool(entry: ToolEntry): LintedTool {
  const { annotations, findings } = lintSchema(entry.inputSchema);
  const name = entry.name ?? `#${toPointer(entry.keys)}`;
  return { entry, name, annotations, findings: findings.concat(misplacedKeywords(entry.definition ?? {})) };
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

async function toSubject(
  { entry, name }: LintedTool,
  { rule, keys, isOnTool, message, hint }: LintFinding,
): Promise<Subject> {
  const place = await entry.place(keys, isOnTool);
  const [tool, pointer, severity] = [name, toPointer(keys), severityOf(rule)];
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
  const gather = async (from: string[], how: SourceOptions) =>
    (await gatherTools(from, how, (error) => inputErrors.push(error))).map(lintTool);
  const tools = await gather(inputs, options);
  addNamesakes(tools);
  const earlier =
    options.against === undefined ? [] : await gather([options.against], { ...options, stdio: undefined });
  const changed = earlier.length > 0 ? addChanges(earlier, tools) : [];
  // With an input unread, a tool that seems gone may only be in that one.
  const gone = inputErrors.length > 0 ? [] : changed;
  const rows = tools.flatMap(({ name, annotations }) =>
    annotations.map(({ header, path, type }): HeaderRow => ({ tool: name, header, path, type })),
  );

  if (options.list && options.format === 'text') write(`${headerTable(rows)}\n`);
  const report = new Report(options.format, { command: 'lint', listKey: 'findings' });
  for (const error of inputErrors) report.inputError(error);
  const counts = { tools: tools.length, annotations: rows.length, errors: 0, warnings: 0 };
  for (const tool of [...tools, ...gone]) {
    const findings = tool.findings.filter(({ rule }) => !options.ignore?.includes(rule));
    if (findings.length === 0)
      report.add({ file: tool.entry.file, title: tool.name, outcome: 'pass', findings: [] });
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
