/** Longer text is quicker to scan than to measure, and this bounds the recursion too. */
const MAX_LENGTH = 2048;

/** NaN for a number that an exponent or other digits might spell as briefly: 1e3, 0.5, 9007199254740993. */
function numeralLength(value: number): number {
  if (!Number.isSafeInteger(value) || (value % 1000 === 0 && value !== 0)) return Number.NaN;
  let length = value < 0 ? 2 : 1;
  for (let power = 10; power <= Math.abs(value); power *= 10) length++;
  return length;
}

/** No JSON text of this value is shorter. */
function leastLength(value: unknown): number {
  if (typeof value === 'string') return value.length + '""'.length;
  if (typeof value === 'number') return numeralLength(value);
  if (typeof value !== 'object' || value === null) return value === false ? 5 : 4;
  // One bracket, and after each member a comma or the other bracket.
  let length = 1;
  if (Array.isArray(value)) for (const item of value) length += leastLength(item) + 1;
  else
    for (const key in value) {
      if (Object.prototype.hasOwnProperty.call(value, key))
        length += key.length + '"":,'.length + leastLength(value[key as keyof object]);
    }
  return Math.max(length, 2);
}

/**
 * True only if the text that `value` was parsed from has no room for anything that the value does not
 * show, such as a repeated key or digits that were rounded away. That is true of most clients' calls.
 */
export function isCompact(text: string, value: unknown): boolean {
  return text.length <= MAX_LENGTH && leastLength(value) === text.length;
}
