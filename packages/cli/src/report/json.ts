import { write } from '../io/output.js';
import { printable } from '../io/text.js';
import type { Reporter, ReportStyle } from './reporter.js';

export function toJson(value: unknown): string {
  return printable(JSON.stringify(value));
}

/** Writes `opening`, then one item a line; `close` ends the list and the enclosing object. */
export function jsonList(opening: string): { add(item: object): void; close(members: object): void } {
  let separator = '\n';
  write(`${opening}[`);
  return {
    add(item) {
      write(separator + toJson(item));
      separator = ',\n';
    },
    close: (members) => write(`\n],${toJson(members).slice(1)}`),
  };
}

export function jsonReporter({ listKey }: ReportStyle): Reporter {
  const list = jsonList(`{"${listKey}":`);
  return {
    add({ json }) {
      if (json) list.add(json);
    },
    end({ counts, extra }, errors) {
      const inputErrors = errors.map(({ place, message }) => ({ ...place, message }));
      list.close({ ...extra, ...(errors.length > 0 && { inputErrors }), summary: counts });
      write('\n');
    },
  };
}
