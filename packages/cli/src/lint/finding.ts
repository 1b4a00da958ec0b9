export const WARNING_RULES = [
  'sensitive-parameter',
  'name-dropped-by-proxies',
  'name-has-prefix',
  'keyword-misspelt',
  'mirrored-default',
  'unsafe-integer-range',
  'keyword-outside-schema',
  'unmarked-namesake',
  'header-added',
  'header-optional',
  'tool-added',
  'tool-removed',
  'tool-renamed',
] as const;

export const ERROR_RULES = [
  'annotation-not-string',
  'annotation-empty',
  'annotation-invalid-name',
  'annotation-duplicate',
  'annotation-invalid-type',
  'annotation-unreachable',
  'schema-too-deep',
  'schema-missing',
  'header-removed',
  'header-renamed',
  'header-retyped',
  'header-moved',
] as const;

export type LintRule = (typeof WARNING_RULES)[number] | (typeof ERROR_RULES)[number];

export interface LintFinding {
  readonly rule: LintRule;
  /** The keys from the schema's root to what is at fault. */
  readonly keys: readonly string[];
  /** Set if the keys start at the tool, not at its schema. */
  readonly isOnTool?: true;
  readonly message: string;
  readonly hint: string;
}

export function severityOf(rule: LintRule): 'error' | 'warning' {
  return (WARNING_RULES as readonly string[]).includes(rule) ? 'warning' : 'error';
}
