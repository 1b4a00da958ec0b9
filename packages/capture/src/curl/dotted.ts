import { decodeHeaderValue } from 'mcp-headers';
import type { Gap, Losses } from '../exchange.js';

function asDots(text: string): string {
  return Buffer.from(text)
    .toString('latin1')
    .replace(/[^ -~]/g, '.');
}

const DOTTED: Gap = {
  message: 'curl --trace-ascii shows every byte outside printable ASCII as a dot',
  hint: 'capture with curl --trace, which keeps the bytes',
};

export const DOTTED_LOSSES: Losses = {
  ofHeader({ header, path, value }, lines) {
    const [line, repeat] = lines();
    const sent = line !== undefined && repeat === undefined ? decodeHeaderValue(line) : undefined;
    // A character outside ASCII takes two bytes or more, so a lone dot in a JSON string is a real one.
    const mayBeEqual =
      sent?.ok &&
      typeof value === 'string' &&
      asDots(sent.value) === asDots(value) &&
      (sent.value !== value || value.includes('..'));
    const isLost = mayBeEqual || path.some((key) => asDots(key) !== key);
    return isLost ? { ...DOTTED, message: `${header} cannot be compared: ${DOTTED.message}` } : undefined;
  },
  ofSyntax: DOTTED,
};

/** Outside strings and numbers, a dot in traced JSON or SSE can only have been white space. */
export function restoreLineEnds(dotted: string): string {
  let inString = false;
  return dotted.replace(/\\.|"|(?<!\d)\.|\.(?!\d)/g, (token) => {
    if (token === '"') inString = !inString;
    return token === '.' && !inString ? '\n' : token;
  });
}
