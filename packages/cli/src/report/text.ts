import { styleText } from 'node:util';
import { describePlace } from '../io/errors.js';
import { write } from '../io/output.js';
import { printable } from '../io/text.js';
import { detailsOf, type Finding, type Reporter, type ReportStyle, type Subject } from './reporter.js';

const COLOURS = { error: 'red', warning: 'yellow', note: 'cyan' } as const;

const MAX_PLACES_PER_GROUP = 10;
const MAX_GROUPS_PER_RULE = 50;

interface Group {
  readonly subjects: Subject[];
  count: number;
}

/** `styleText` itself leaves the text plain off a terminal and under NO_COLOR. */
function heading(subject: Subject): string {
  return `${styleText('bold', printable(describePlace(subject)))}  ${printable(subject.title)}\n`;
}

function block(finding: Finding): string {
  const label = styleText(COLOURS[finding.severity], finding.severity);
  const details = detailsOf(finding).map(
    ([name, text]) => `      ${styleText('dim', name.padEnd(9))} ${printable(text)}\n`,
  );
  return `  ${label} ${printable(finding.message)} ${styleText('dim', `[${finding.rule}]`)}\n${details.join('')}`;
}

function print({ subjects, count }: Group): void {
  const more = count > subjects.length ? `and ${count - subjects.length} more with the same fault\n` : '';
  write(`${subjects.map(heading).join('')}${more}${subjects[0]?.findings.map(block).join('')}\n`);
}

export function textReporter({ grouped }: ReportStyle): Reporter {
  const groups = new Map<string, Group>();
  const rules = new Map<string, { groups: number; unlisted: number }>();

  /** Keeps clones, because a slice of captured text would keep its whole buffer alive. */
  function group(subject: Subject, rule: string): void {
    const key = subject.findings.map(({ message, hint }) => message + hint).join();
    const known = groups.get(key);
    if (known) {
      if (known.count++ < MAX_PLACES_PER_GROUP) known.subjects.push(structuredClone(subject));
      return;
    }
    const tally = rules.get(rule) ?? { groups: 0, unlisted: 0 };
    rules.set(rule, tally);
    if (tally.groups++ < MAX_GROUPS_PER_RULE)
      groups.set(key, { subjects: [structuredClone(subject)], count: 1 });
    else tally.unlisted++;
  }

  return {
    add(subject) {
      const [first] = subject.findings;
      if (!first) return;
      if (grouped) group(subject, first.rule);
      else print({ subjects: [subject], count: 1 });
    },
    end({ headline, closing = [] }) {
      groups.forEach(print);
      for (const [rule, { unlisted }] of rules) {
        if (unlisted > 0) write(`${unlisted} more with ${rule} are not shown; --format json lists all\n\n`);
      }
      for (const line of [headline, ...closing]) write(`${printable(line)}\n`);
    },
  };
}
