import { decodeHeaderValue } from 'mcp-headers';
import { isMirrorable, standsFor } from 'mcp-headers/internal';
import { type Gap, isMirroredName, type Losses } from './exchange.js';

const TEMPLATE = /\{\{[^{}]{0,200}\}\}/;
const PLACEHOLDER = /<[\w .:|/-]{1,60}>|\$[{(]?[a-z_]|%[a-z_]{3,60}%|\{\w{1,60}\}|^your[-_ ]|^x{3,}$/i;
const UNQUOTED_PLACEHOLDER = /[:,[{] *(?:<\w|\$[{(\w]|%\w+%|\{\{)/;
const REDACTED =
  /\*{3}|^[[<]?(?:redacted|filtered|masked|hidden|removed|scrubbed)[\]>]?$|^\[(?:object|array|circular)[ \w]{0,20}\]$/i;
const SHORTENED = /\.\.\.|…|\btruncated\b/;
const COMMENT = /[ \t](?:#|\/\/|\/\*|<-|<=|←|--|\()/;

const WRITE_OUT = 'write the values out, or capture the request as it is sent (curl --trace FILE)';

function matchesAny(pattern: RegExp, texts: readonly unknown[]): boolean {
  return texts.some((text) => typeof text === 'string' && pattern.test(text.trim()));
}

function redaction(header: string): Gap {
  return {
    message: `${header} or its value in the body was redacted or shortened`,
    hint: 'log or paste it as it was sent',
  };
}

/** A header that is absent is missing whatever stands in for its value. */
function ofRedacted(header: string, lines: readonly string[], held: unknown): Gap | undefined {
  const texts = lines.length > 0 ? [...lines, held] : [];
  return matchesAny(REDACTED, texts) || matchesAny(SHORTENED, texts) ? redaction(header) : undefined;
}

const MAY_BE_REDACTED: Losses = { ofProblem: ofRedacted };
const IS_REDACTED: Losses = {
  ofProblem: ofRedacted,
  // Equal marks on both sides say nothing of the values.
  ofHeader: ({ header }, lines) => (matchesAny(REDACTED, lines()) ? redaction(header) : undefined),
};

/** For a request that a logger wrote down. */
export function loggedLosses(headers: readonly string[]): Losses {
  const hasMark = headers.some(
    (text, at) => at % 2 === 1 && isMirroredName(headers[at - 1] as string) && REDACTED.test(text),
  );
  return hasMark ? IS_REDACTED : MAY_BE_REDACTED;
}

/** What a line holds besides the value, if the value may be right without it. */
function remarkIn(line: string, held: unknown): string | undefined {
  if (line.includes('\n')) return 'the line below it, which may continue it';
  if (line.includes('\u001b[')) return "a terminal's colour code";
  const comment = line.search(COMMENT);
  if (comment < 0) return undefined;
  const value = decodeHeaderValue(line.slice(0, comment));
  return held === undefined || (value.ok && isMirrorable(held) && standsFor(value.value, held))
    ? 'a comment after its value'
    : undefined;
}

function ofTyped(header: string, lines: readonly string[], held: unknown): Gap | undefined {
  if (lines.length > 0 && matchesAny(PLACEHOLDER, [...lines, held]))
    return { message: `${header} or its value in the body is a placeholder`, hint: WRITE_OUT };
  const remark = lines.length === 1 && remarkIn(lines[0] as string, held);
  if (remark)
    return { message: `${header} may be right but for ${remark}`, hint: 'take that out, if it was not sent' };
  return ofRedacted(header, lines, held);
}

/** For a request that a person typed or pasted, which may have variables, placeholders and remarks in it. */
export function typedLosses(
  headers: readonly string[],
  body: string | undefined,
  mayHaveMoreHeaders = false,
): Losses {
  const logged = loggedLosses(headers).ofHeader;
  const ofHeader: Losses['ofHeader'] = (mirrored, lines) => {
    const { header, value } = mirrored;
    if (matchesAny(TEMPLATE, [value, ...lines()]))
      return { message: `${header} or its value in the body comes from a variable`, hint: WRITE_OUT };
    if (!mayHaveMoreHeaders || lines().length > 0) return logged?.(mirrored, lines);
    return {
      message: `${header} may be among the headers that are left out, or come from a variable or a file`,
      hint: WRITE_OUT,
    };
  };
  const isIncomplete = mayHaveMoreHeaders || logged || matchesAny(TEMPLATE, [body, ...headers]);
  const hasVariable =
    matchesAny(TEMPLATE, [body]) ||
    matchesAny(UNQUOTED_PLACEHOLDER, [body]) ||
    /^\s*[$%][{\w]/.test(body ?? '');
  return {
    ofHeader: isIncomplete ? ofHeader : undefined,
    ofProblem: ofTyped,
    ofSyntax: hasVariable
      ? { message: 'the body comes from a variable, or has a placeholder', hint: WRITE_OUT }
      : undefined,
  };
}
