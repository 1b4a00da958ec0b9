import { InputError, type Place } from '../io/errors.js';

export type Format = 'text' | 'json' | 'sarif' | 'github' | 'junit';

export interface Finding {
  readonly rule: string;
  readonly severity: 'error' | 'warning' | 'note';
  readonly message: string;
  readonly hint?: string | undefined;
  /** Labelled lines to show under the message. */
  readonly details?: readonly (readonly [label: string, text: string])[];
}

/** One thing that was judged: a request, an annotation or a probe case. */
export interface Subject extends Place {
  readonly title: string;
  readonly outcome: 'pass' | 'fail' | 'skipped';
  readonly findings: readonly Finding[];
  /** Its entry in the JSON report, if it has one. */
  readonly json?: object;
}

export interface Summary {
  readonly counts: Record<string, number>;
  readonly headline: string;
  /** Lines for people, after the headline. */
  readonly closing?: readonly string[];
  /** More members for the JSON report. */
  readonly extra?: object | undefined;
}

export interface ReportStyle {
  readonly command: string;
  /** The key of the JSON report's list. */
  readonly listKey: string;
  /** Whether the text report folds repeated faults. */
  readonly grouped?: boolean;
}

/** Reporters hold a bounded amount, however many subjects there are. */
export interface Reporter {
  add(subject: Subject): void;
  end(summary: Summary, errors: readonly InputError[]): void | Promise<void>;
}

export function detailsOf({ details = [], hint }: Finding): (readonly [string, string])[] {
  return hint ? [...details, ['hint', hint]] : [...details];
}

export function linesOf(finding: Finding): string[] {
  return [finding.message, ...detailsOf(finding).map(([label, text]) => `${label}: ${text}`)];
}
