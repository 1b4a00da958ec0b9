import {
  createValidator,
  type MirroredValue,
  mirroredValues,
  type Problem,
  type ValidateOptions,
  validateRequest,
  type Validator,
} from 'mcp-headers';
import { type JsonObject, valueAt } from 'mcp-headers/internal';
import type { AnnotatedTool } from '../tools/named-tools.js';

interface Prepared {
  readonly validate: Validator | undefined;
  readonly mirrors: readonly MirroredValue[];
}

const prepared = new WeakMap<AnnotatedTool, Prepared>();

/** `validateRequest` and `mirroredValues` would read the schema again for each of a log's calls. */
function prepare(tool: AnnotatedTool): Prepared {
  if (!prepared.has(tool)) {
    const validate = tool.isValid
      ? createValidator([tool], { events: [tool], unknownTool: 'allow' })
      : undefined;
    prepared.set(tool, {
      validate,
      mirrors: mirroredValues({ method: 'tools/call', params: { name: tool.name } }, tool),
    });
  }
  return prepared.get(tool) as Prepared;
}

/** What core refuses a request for. `tool` is the one that it calls. */
export function problemsOf(
  headers: string[],
  body: unknown,
  tool: AnnotatedTool | undefined,
  options: ValidateOptions,
): readonly Problem[] {
  const validate = tool && options.legacy === 'verify' && prepare(tool).validate;
  const verdict = validate ? validate(headers, body) : validateRequest(headers, body, tool, options);
  return verdict.ok ? [] : verdict.problems;
}

export function mirrorsOf(message: JsonObject, tool: AnnotatedTool | undefined): MirroredValue[] {
  if (!tool) return mirroredValues(message);
  return prepare(tool).mirrors.map(({ header, path }) => ({ header, path, value: valueAt(message, path) }));
}
