import type { Place } from '../io/errors.js';
import { write } from '../io/output.js';
import { printable } from '../io/text.js';
import { linesOf, type Reporter } from './reporter.js';

const COMMANDS = { error: 'error', warning: 'warning', note: 'notice' } as const;

function data(text: string): string {
  return printable(text).replaceAll('%', '%25');
}

function annotate(command: string, { file, line, column }: Place, title: string, lines: string[]): void {
  const properties = Object.entries({ file, line, col: column, title }).flatMap(([name, value]) =>
    value === undefined ? [] : `${name}=${data(String(value)).replaceAll(':', '%3A').replaceAll(',', '%2C')}`,
  );
  write(`::${command} ${properties.join()}::${lines.map(data).join('%0A')}\n`);
}

/** Workflow commands, which GitHub Actions shows as annotations. */
export function githubReporter(): Reporter {
  return {
    add(subject) {
      for (const finding of subject.findings) {
        annotate(COMMANDS[finding.severity], subject, `${finding.rule}: ${subject.title}`, linesOf(finding));
      }
    },
    end({ headline, closing = [] }, errors) {
      for (const { place, message } of errors) annotate('error', place, 'unreadable input', [message]);
      for (const line of [headline, ...closing]) write(`${printable(line)}\n`);
    },
  };
}
