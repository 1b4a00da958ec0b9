import type { KeyMap, Reader, Sink } from '../exchange.js';

/** How far into a capture its format must show. */
export const HEAD_BYTES = 1 << 16;

export interface Format {
  /** Where it first shows in the head of a capture, one character for each byte; -1 if nowhere. */
  find(head: string): number;
  /** Whether it can hold a `tools/list` response. It can, unless this says otherwise. */
  hasResponses?(head: string): boolean;
  /** Set if it is read from where it was found: what stands above is a title. */
  readonly skipsTitle?: true;
  /** @throws for a format that is recognised only to say how to convert it. */
  open(sink: Sink, start: CaptureStart): Reader | Promise<Reader>;
}

export interface CaptureStart {
  /** The head, from where reading starts. */
  readonly text: string;
  readonly line: number;
  /** The capture's name as a shell word, for a command that converts it. */
  readonly shellWord?: string | undefined;
  readonly keyMap?: KeyMap | undefined;
}
