import { isAbsolute, sep } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Place } from '../io/errors.js';
import { write } from '../io/output.js';
import { jsonList } from './json.js';
import { linesOf, type Reporter } from './reporter.js';
import manifest from '../../../../package.json' with { type: 'json' };

const SCHEMA = 'https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json';

function toUri(file: string): string {
  if (/^https?:\/\//.test(file)) return file;
  return isAbsolute(file)
    ? pathToFileURL(file).href
    : file.toWellFormed().split(sep).map(encodeURIComponent).join('/');
}

function locations({ file, line, column }: Place): object[] {
  const region = line === undefined ? undefined : { startLine: line, startColumn: column };
  return [{ physicalLocation: { artifactLocation: { uri: toUri(file) }, region } }];
}

/** In a SARIF message, braces mark placeholders and square brackets mark links. */
function message(text: string): object {
  return { text: text.replace(/[{}]/g, '$&$&').replace(/\](?=\()/g, '\\]') };
}

export function sarifReporter(): Reporter {
  const rules = new Set<string>();
  const results = jsonList(`{"$schema":"${SCHEMA}","version":"2.1.0","runs":[{"results":`);
  return {
    add(subject) {
      for (const finding of subject.findings) {
        rules.add(finding.rule);
        results.add({
          ruleId: finding.rule,
          level: finding.severity,
          message: message(`${subject.title}: ${linesOf(finding).join('\n')}`),
          locations: locations(subject),
        });
      }
    },
    end(_summary, errors) {
      const toolExecutionNotifications = errors.map((error) => ({
        level: 'error',
        message: message(error.message),
        locations: locations(error.place),
      }));
      results.close({
        tool: {
          driver: { name: manifest.name, version: manifest.version, rules: [...rules].map((id) => ({ id })) },
        },
        invocations: [{ executionSuccessful: errors.length === 0, toolExecutionNotifications }],
        columnKind: 'utf16CodeUnits',
      });
      write(']}\n');
    },
  };
}
