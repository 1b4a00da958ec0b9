import { type KeyMap, readCapture } from '@mcp-headers/capture';
import { InputError, toInputError } from '../io/errors.js';
import { flush } from '../io/output.js';
import { Progress } from '../io/progress.js';
import { Source } from '../io/source.js';
import { shellQuote } from '../io/text.js';
import { CapturedRequest } from './captured-request.js';

export interface SourceListener {
  /** `mayBeListedLater` says whether a `tools/list` response can still come. */
  request(request: CapturedRequest, file: string, mayBeListedLater: boolean): void;
  error(error: InputError): void;
}

/** Reads the MCP requests of each capture. Returns what to say if none of them had any. */
export async function readSources(
  sources: Source[],
  keyMap: KeyMap,
  listener: SourceListener,
): Promise<string> {
  const progress = new Progress();
  let whyNone = 'no MCP requests found';
  for (const source of sources) {
    const file = source.name;
    let read = 0;
    let isEmpty = true;
    let mayBeListedLater = true;
    const report = (error: InputError) => {
      isEmpty = false;
      progress.clear();
      listener.error(error);
    };
    const sighting = await readCapture(
      source.read(() => mayBeListedLater),
      {
        start: (hasResponses) => (mayBeListedLater = hasResponses || sources.length > 1),
        exchange(exchange) {
          const request = new CapturedRequest(exchange);
          if (!request.isMcp) return;
          isEmpty = false;
          listener.request(request, file, mayBeListedLater);
        },
        unreadable: (line, message) => report(new InputError({ file, line }, message)),
        pause(bytes) {
          read += bytes;
          progress.update(() => `${file}: ${Math.floor(read / 2 ** 20)} MiB read`);
          return flush();
        },
      },
      { keyMap, shellWord: file.startsWith('<') ? undefined : shellQuote(file) },
    ).catch((error) => report(toInputError(error, file)));
    if (!isEmpty || !sighting) continue;
    if (sighting.isHarmless) whyNone = sighting.message;
    else report(new InputError({ file }, sighting.message));
  }
  progress.clear();
  return whyNone;
}
