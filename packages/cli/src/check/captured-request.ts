import { alteration, type Exchange, findAnswer, type Gap, hasName } from '@mcp-headers/capture';
import { parseBody, type ParsedBody } from 'mcp-headers';
import {
  asString,
  calledKind,
  declaredVersion,
  dig,
  headerValue,
  isObject,
  type JsonObject,
  type Kind,
} from 'mcp-headers/internal';

const MCP_METHOD =
  /^(?:initialize$|ping$|(?:tools|resources|prompts|notifications|completion|logging|tasks|events|server|subscriptions|sampling|roots|elicitation)\/)/;

const NO_BODY: Gap = {
  message: 'the capture has no request body',
  hint: 'add the body, or capture with curl --trace FILE',
};

function isMcpMessage(message: unknown): boolean {
  return declaredVersion(message) !== undefined || MCP_METHOD.test(asString(dig(message, 'method')) ?? '');
}

function hasMcpHeader(headers: string[]): boolean {
  return hasName(headers, (name) => /^mcp-/i.test(name));
}

/** Ends a value at a line break. That is a fault already, and what follows it may be a credential. */
function withoutSmuggledLines(headers: string[]): string[] {
  const breaks = (text: string) => text.includes('\n') || text.includes('\r');
  return headers.some(breaks) ? headers.map((text) => text.replace(/([\r\n]).*/s, '$1')) : headers;
}

/** An exchange with its body parsed, once. */
export class CapturedRequest {
  readonly exchange: Exchange;
  readonly headers: string[];
  /** Undefined if the capture lacks the body; `bodyGap` then says why. */
  readonly body: ParsedBody | undefined;
  readonly bodyGap: Gap;
  /** Empty unless the body is an object. */
  readonly message: JsonObject;
  private parsedAnswer: JsonObject | undefined | null = null;

  constructor(exchange: Exchange) {
    this.exchange = exchange;
    this.headers = withoutSmuggledLines(exchange.headers);
    const body = exchange.body === undefined ? undefined : parseBody(exchange.body);
    // Only text and bytes can fail to parse. Without an MCP header they are other traffic, such as a form.
    const garbled =
      body?.ok === false && hasMcpHeader(this.headers)
        ? (exchange.losses?.ofSyntax ?? alteration(exchange.body as string | Buffer, this.headers))
        : undefined;
    this.body = garbled ? undefined : body;
    this.bodyGap = garbled ?? exchange.bodyGap ?? NO_BODY;
    this.message = isObject(this.body?.message) ? this.body.message : {};
  }

  get isMcp(): boolean {
    if (this.exchange.isPreflight)
      return /mcp-/i.test(headerValue(this.headers, 'access-control-request-headers') ?? '');
    if (this.exchange.refusal || hasMcpHeader(this.headers)) return true;
    const message = this.body?.message;
    return Array.isArray(message) ? message.some(isMcpMessage) : isMcpMessage(message);
  }

  get method(): string | undefined {
    return this.body?.ok ? asString(this.message.method) : headerValue(this.headers, 'mcp-method')?.trim();
  }

  get id(): string | number | undefined {
    const id = this.body ? this.message.id : this.answer?.id;
    return typeof id === 'string' || typeof id === 'number' ? id : undefined;
  }

  get kind(): Kind | undefined {
    return calledKind({ method: this.method });
  }

  /** The tool or event that the request calls. */
  get toolName(): string | undefined {
    if (!this.kind) return undefined;
    return this.body
      ? asString(dig(this.message, 'params', 'name'))
      : headerValue(this.headers, 'mcp-name')?.trim();
  }

  /** The JSON-RPC response, unless the capture paired this request with another's. */
  get answer(): JsonObject | undefined {
    if (this.parsedAnswer === null) {
      const answer = findAnswer(this.exchange.response?.text?.());
      const isAnothers = this.body && (answer?.id ?? null) !== null && answer?.id !== this.message.id;
      this.parsedAnswer = isAnothers ? undefined : answer;
    }
    return this.parsedAnswer;
  }
}
