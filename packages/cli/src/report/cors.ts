import { headerValue } from 'mcp-headers/internal';
import { shorten } from '../io/text.js';

const MAX_NAMES = 1000;

export function namesIn(headers: readonly string[], header: string): string[] {
  return (headerValue(headers, header) ?? '')
    .split(',', MAX_NAMES)
    .map((name) => shorten(name.trim()))
    .filter(Boolean);
}

/** Which of the wanted headers a preflight's answer does not allow, and the line that would allow `more` too. */
export function corsGap(answer: readonly string[], wanted: readonly string[], more: readonly string[] = []) {
  const allowed = namesIn(answer, 'access-control-allow-headers');
  // With credentials, "*" is only a name. It never stands for a prefix.
  const allowsAll =
    allowed.includes('*') && headerValue(answer, 'access-control-allow-credentials') !== 'true';
  const names = new Map(
    allowed.filter((name) => !name.endsWith('*')).map((name) => [name.toLowerCase(), name]),
  );
  const missing = allowsAll ? [] : wanted.filter((name) => !names.has(name.toLowerCase()));
  for (const name of [...more, ...missing])
    names.set(name.toLowerCase(), names.get(name.toLowerCase()) ?? name);
  return {
    missing,
    hasWildcard: allowed.some((name) => name.endsWith('*')),
    mended: `Access-Control-Allow-Headers: ${[...names.values()].join(', ')}`,
  };
}
