/** A value that a header can mirror. */
export type HeaderValue = string | number | boolean;

/** The part of an MCP tool or event definition that decides which headers a call carries. */
export interface Tool {
  readonly name: string;
  /** JSON Schema, or a schema with the Standard JSON Schema interface. Without one, nothing is marked. */
  readonly inputSchema?: unknown;
}

export type DecodeRule = 'header-invalid-characters' | 'header-invalid-base64' | 'header-invalid-utf8';

export type RequestRule =
  | DecodeRule
  | 'header-missing'
  | 'header-mismatch'
  | 'header-unexpected'
  | 'header-repeated'
  | 'argument-not-mirrorable'
  | 'body-ambiguous'
  | 'body-invalid'
  | 'body-unparsable'
  | 'body-version-missing'
  | 'legacy-request'
  | 'tool-unknown';

/** Reasons for which a guard refuses a request that it could not validate. */
export type GuardRule =
  | 'body-too-large'
  | 'body-encoded'
  | 'body-incomplete'
  | 'body-unavailable'
  | 'headers-too-many'
  | 'listing-refused'
  | 'tool-lookup-failed';

export interface Problem {
  readonly rule: RequestRule | GuardRule;
  /** The header at fault, spelt as the specification or the tool spells it. */
  readonly header?: string;
  readonly message: string;
}

export interface JsonRpcError {
  readonly jsonrpc: '2.0';
  /** Left out when the request's id is unknown. */
  readonly id?: string | number;
  readonly error: { readonly code: number; readonly message: string; readonly data?: unknown };
}

export interface Acceptance {
  readonly ok: true;
  /** False when the request passed without a full check, as a legacy request does. */
  readonly verified: boolean;
  /** Annotation name → argument. Empty unless `verified`. */
  readonly params: ReadonlyMap<string, HeaderValue>;
}

export interface Refusal {
  readonly ok: false;
  readonly status: number;
  readonly response: JsonRpcError;
  readonly problems: readonly Problem[];
}

export type Verdict = Acceptance | Refusal;

export interface ValidateOptions {
  /** What to do with requests of revisions before 2026-07-28. Default: `'verify'`. */
  readonly legacy?: 'pass' | 'verify' | 'reject' | undefined;
  /** What to do with a call whose tool was not supplied. Default: `'reject'`. */
  readonly unknownTool?: 'reject' | 'allow' | undefined;
}

/** An HTTP answer to send in place of the handler's. */
export interface Reply {
  readonly status: number;
  readonly headers: [name: string, value: string][];
  readonly body: string;
}
