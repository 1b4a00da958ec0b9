// `util.stripVTControlCharacters` also takes 0x9B, which here is a byte of a UTF-8 character.
export const COLOUR = String.raw`\x1b\[[\d;]{0,36}[mK]`;

const COLOURS = new RegExp(COLOUR, 'g');

export function withoutColours(text: string): string {
  return text.replace(COLOURS, '');
}
