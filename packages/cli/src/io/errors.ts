import { withoutOwnSecrets } from './secrets.js';

export const EXIT = { ok: 0, faulty: 1, unusable: 2, undecided: 3, closedPipe: 141 } as const;

export interface Place {
  readonly file: string;
  readonly line?: number | undefined;
  readonly column?: number | undefined;
}

export function describePlace({ file, line, column }: Place): string {
  return [file, line, column].filter((part) => part !== undefined).join(':');
}

/** An input, or a part of one, that cannot be read. */
export class InputError extends Error {
  readonly place: Place;

  constructor(place: Place, message: string) {
    super(withoutOwnSecrets(message));
    this.place = { ...place, file: withoutOwnSecrets(place.file) };
  }

  describe(): string {
    return `${describePlace(this.place)}: ${this.message}`;
  }
}

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'no such file',
  EACCES: 'permission denied',
  EISDIR: 'is a folder; name its files, or use a glob',
  Z_BUF_ERROR: 'the gzip data is cut off',
  Z_DATA_ERROR: 'the gzip data is damaged',
};

export function toInputError(error: unknown, file: string): InputError {
  if (error instanceof InputError) return error;
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError({ file }, SYSTEM_ERRORS[code] ?? message);
}
