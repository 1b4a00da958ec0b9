import type { JsonObject } from 'mcp-headers/internal';

// The word must end the name: `secret_name` and `token_type` say something about a secret, and are not one.
const ending = (words: string) =>
  new RegExp(`(?:^| )(?:${words})(?: (?:value|string|hash|address|number|no|code|key|header|\\d+))*$`);

const NUMERIC =
  'pin|otp|totp|ssn|cvv|cvc|phone|telephone|(?:mobile|card|account|passport) number|credit card|social security';
const SECRET_NUMBER = ending(NUMERIC);
const SECRET_TEXT = ending(
  `${NUMERIC}|\\w*(?:password|passwd|secret|token|apikey|email)|pwd|pass ?(?:phrase|code)|credentials?|auth|authorization|bearer|cookies?|jwt` +
    '|(?:api|access|private|signing|encryption|license|session|ssh) ?key|session id|connection string|e mail|iban|date of birth|birth ?date|dob',
);
const NOT_A_SECRET_TOKEN = /(?:page|next|continuation|pagination|cursor|progress|sync|idempotency) ?token$/;
const SECRET_FORMATS: unknown[] = ['password', 'email', 'idn-email'];

function words(name: string): string {
  const spaced = name
    .slice(-200)
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|(?<=[a-z])(?=\d)/g, ' ');
  return spaced
    .toLowerCase()
    .replace(/[^a-z\d]+/g, ' ')
    .trim();
}

/** Whether a mirrored parameter looks like a secret or personal data. */
export function looksSensitive(name: string, path: readonly string[], schema: JsonObject): boolean {
  const { type } = schema;
  if (type === 'boolean') return false;
  if (SECRET_FORMATS.includes(schema.format) || schema.writeOnly === true) return true;
  const pattern = type === 'integer' ? SECRET_NUMBER : SECRET_TEXT;
  return [name, path.join(' ')]
    .map(words)
    .some((text) => pattern.test(text) && !NOT_A_SECRET_TOKEN.test(text));
}
