import { decodeHeaderValue } from 'mcp-headers';
import type { Gap, Losses } from './exchange.js';

const PLACEHOLDER = /\{\{[^{}]*\}\}/;

/** For requests with `{{variables}}` in them, whose values are unknown. */
export function placeholderLosses(body: string | undefined, mayHaveMoreHeaders = false): Losses {
  const hint = 'write the values out, or capture the request as it is sent (curl --trace FILE)';
  return {
    ofHeader({ header, value }, lines) {
      if ([value, ...lines()].some((text) => typeof text === 'string' && PLACEHOLDER.test(text))) {
        return { message: `${header} or its value in the body comes from a variable`, hint };
      }
      if (!mayHaveMoreHeaders || lines().length > 0) return undefined;
      return {
        message: `${header} may be among the headers that are left out, or come from a variable or a file`,
        hint,
      };
    },
    ofSyntax:
      body && PLACEHOLDER.test(body) ? { message: 'the body comes from a variable', hint } : undefined,
  };
}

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
