import { DOTTED_LOSSES, restoreLineEnds } from '../curl/dotted.js';
import { CURL_IN_TEXT } from '../curl/start.js';
import type { Exchange, Reader, Sink } from '../exchange.js';
import { RoundTrip } from '../http/round-trip.js';
import { startsWithRequest } from '../http/start-line.js';
import { lineReader } from '../stream/lines.js';
import type { Format } from './format.js';

const BLOCK = /(?:=> (Send)|<= Recv) (SSL )?(header|data), (\d+) bytes \(0x[\da-f]+\)\s*$/i;
const ROW = /^([\da-f]{4,}):(?: |$)/i;
const HEX_ROW = /^(?:[\da-f]{2}(?: |$)){1,16}/i;

interface Block {
  readonly line: number;
  readonly isSent: boolean;
  readonly isHeader: boolean;
  readonly size: number;
  text: string;
  isWhole: boolean;
}

/** An ASCII row ends at CRLF without showing it; the next offset tells. A trailing space may have been trimmed. */
const BETWEEN_ROWS = ['', ' ', '\r\n', ' \r\n'];

function fillTo(block: Block, offset: number): void {
  const between = BETWEEN_ROWS[offset - block.text.length];
  if (between === undefined) block.isWhole = false;
  else block.text += between;
}

function undot(exchange: Exchange): Exchange {
  const { body, response } = exchange;
  return {
    ...exchange,
    body: Buffer.isBuffer(body) ? restoreLineEnds(body.toString()) : body,
    response: response && { ...response, text: () => restoreLineEnds(response.text?.() ?? '') },
    losses: DOTTED_LOSSES,
  };
}

/** `curl --trace` and `--trace-ascii`, which show HTTP/2 as text too. */
function createReader(sink: Sink): Reader {
  let trip: RoundTrip | undefined;
  let tripIsHex = false;
  let block: Block | undefined;
  let isHex = false;

  function finishTrip(): void {
    trip?.finish(sink, tripIsHex ? undefined : undot);
  }

  function finishBlock(): void {
    if (!block) return;
    fillTo(block, block.size);
    if (block.isSent && block.isHeader && (!trip || startsWithRequest(block.text))) {
      finishTrip();
      trip = new RoundTrip(block.line);
      tripIsHex = isHex;
    }
    if (trip && block.isSent && !block.isWhole)
      trip.damage = `the trace block at line ${block.line} is cut off, or was edited`;
    if (block.isSent) trip?.send(block.text);
    else trip?.receive(block.text);
    block = undefined;
  }

  function line(bytes: Buffer, number: number): void {
    const text = bytes.toString('latin1');
    const row = ROW.exec(text);
    if (!row) {
      const match = BLOCK.exec(text);
      if (!match) return;
      finishBlock();
      if (match[2]) return;
      block = {
        line: number,
        isSent: !!match[1],
        isHeader: match[3] === 'header',
        size: Number(match[4]),
        text: '',
        isWhole: true,
      };
    } else if (block?.isWhole) {
      const offset = Number.parseInt(row[1] as string, 16);
      const content = text.slice(row[0].length);
      if (offset === 0 && block.isSent && block.isHeader) isHex = HEX_ROW.test(content);
      fillTo(block, offset);
      block.text += isHex
        ? Buffer.from(HEX_ROW.exec(content)?.[0].replaceAll(' ', '') ?? '', 'hex').toString('latin1')
        : content;
    }
  }

  return lineReader(sink, {
    line,
    end() {
      finishBlock();
      finishTrip();
    },
  });
}

export const curlTrace: Format = {
  find(head) {
    const offset = head.search(/=> Send (?:SSL )?(?:header|data), \d+ bytes \(0x/);
    // A pasted terminal shows the command above its trace.
    const command = offset < 0 ? -1 : head.search(CURL_IN_TEXT);
    return command >= 0 && command < offset ? command : offset;
  },
  open: createReader,
};
