import { describePlace, type Place } from '../io/errors.js';
import { flush, write } from '../io/output.js';
import { Spool } from '../io/spool.js';
import { printable } from '../io/text.js';
import { linesOf, type Reporter, type ReportStyle, type Subject } from './reporter.js';

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

function xml(text: string): string {
  return printable(text).replace(/[&<>"]/g, (character) => ENTITIES[character] as string);
}

function testCase(place: Place, title: string, content: string): string {
  const name = xml(`${title} (${describePlace(place)})`);
  return `<testcase classname="${xml(place.file)}" name="${name}"${content ? `>${content}</testcase>` : '/>'}\n`;
}

function contentOf({ outcome, findings }: Subject): string {
  const [first] = findings;
  if (!first) return '';
  const text = findings.flatMap(linesOf).map(xml).join('\n');
  if (outcome === 'fail')
    return `<failure type="${first.rule}" message="${xml(first.message)}">${text}</failure>`;
  return `${outcome === 'skipped' ? `<skipped message="${xml(first.message)}"/>` : ''}<system-out>${text}</system-out>`;
}

export function junitReporter({ command }: ReportStyle): Reporter {
  // The totals come first in the file, so the cases wait.
  const spool = new Spool();
  const counts = { pass: 0, fail: 0, skipped: 0 };
  let recent = '';
  return {
    add(subject) {
      counts[subject.outcome]++;
      recent += testCase(subject, subject.title, contentOf(subject));
      if (recent.length < 1 << 16) return;
      spool.add(Buffer.from(recent));
      recent = '';
    },
    async end(_summary, errors) {
      const tests = counts.pass + counts.fail + counts.skipped + errors.length;
      const totals = `name="mcp-headers ${command}" tests="${tests}" failures="${counts.fail}" errors="${errors.length}"`;
      write(
        `<?xml version="1.0" encoding="UTF-8"?>\n<testsuites ${totals}>\n<testsuite ${totals} skipped="${counts.skipped}">\n`,
      );
      for (const chunk of spool.read()) await flush(chunk);
      write(recent);
      for (const { place, message } of errors)
        write(testCase(place, 'input', `<error message="${xml(message)}"/>`));
      write('</testsuite>\n</testsuites>\n');
    },
  };
}
