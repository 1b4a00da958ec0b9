import { quote } from '../json/quote.js';
import type { AnnotationProblem, AnnotationRule } from './parse-header-annotations.js';

export type ToolRule = AnnotationRule | 'annotation-unknown-property' | 'tool-invalid';

export interface ToolProblem extends AnnotationProblem<ToolRule> {
  readonly tool: string;
}

export function describeProblem({ rule, pointer, message }: AnnotationProblem<ToolRule>): string {
  return `${message} (${rule}${pointer && ` at ${quote(pointer)}`})`;
}

/** Thrown when a tool is defined, or a validator or guard is built, with everything that is wrong. */
export class InvalidToolError extends TypeError {
  override readonly name = 'InvalidToolError';
  readonly problems: readonly ToolProblem[];

  constructor(problems: readonly ToolProblem[]) {
    const lines = problems.map((problem) => `\n  ${quote(problem.tool)}: ${describeProblem(problem)}`);
    super(`Invalid tool definition:${lines.join('')}`);
    this.problems = problems;
  }
}

export const NO_SCHEMA =
  'inputSchema must be a JSON Schema object or have the Standard JSON Schema interface (for valibot, use toStandardJsonSchema)';
