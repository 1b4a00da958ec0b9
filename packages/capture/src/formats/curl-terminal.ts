import { CURL_IN_TEXT } from '../curl/start.js';
import type { Format } from './format.js';

export const curlTerminal: Format = {
  find: (head) => head.search(CURL_IN_TEXT),
  hasResponses: true,
  open: async (sink) => (await import('../curl/terminal.js')).createReader(sink),
};
