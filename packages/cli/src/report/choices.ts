const CHOICES = new Set([
  'header-repeated',
  'header-unexpected',
  'argument-not-mirrorable',
  'body-ambiguous',
  'legacy-request',
  'tool-unknown',
]);

/** Whether the specification leaves it open to accept a request that breaks this rule. */
export function isChoice(rule: string): boolean {
  return CHOICES.has(rule);
}
