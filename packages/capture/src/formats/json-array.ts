import { jsonObjectReader } from '../stream/json-objects.js';
import { type Format, HEAD_BYTES } from './format.js';
import { splitterFor } from './text.js';

/** An array of records on one line, which may be far longer than a line can be. */
export const longJsonArray: Format = {
  find: (head) => (/^\s*\[ ?\{[^\n]*$/.test(head) && head.length >= HEAD_BYTES ? 0 : -1),
  hasResponses: () => false,
  async open(sink, start) {
    const splitter = await splitterFor(sink, start);
    const reader = jsonObjectReader(sink, 1, start.line, (value, line, text) =>
      splitter.addValue(value, text, line),
    );
    return {
      push: (chunk) => reader.push(chunk),
      end() {
        reader.end();
        splitter.end();
      },
      sighting: () => splitter.sightings.mostTelling(),
    };
  },
};
