import { type Annotation, parseHeaderAnnotations } from 'mcp-headers';
import { dig, fromPointer, isObject, type JsonObject, KEYWORD, schemaKeys } from 'mcp-headers/internal';
import { survivesNginx } from '../tools/nginx.js';
import { looksSensitive } from '../tools/sensitive.js';
import type { LintFinding } from './finding.js';
import { hintFor } from './hints.js';
import { misspeltKeywords } from './stray-keywords.js';

const BOUNDS = ['minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'const', 'enum'];

function hasUnsafeBound(schema: JsonObject): boolean {
  return BOUNDS.some((keyword) => {
    const limit = Number.MAX_SAFE_INTEGER + (keyword.startsWith('exclusive') ? 1 : 0);
    return [schema[keyword]].flat().some((bound) => typeof bound === 'number' && Math.abs(bound) > limit);
  });
}

function warningsFor(annotation: Annotation, root: JsonObject): LintFinding[] {
  const { name, header, path, type } = annotation;
  const keys = schemaKeys(path);
  const schema = dig(root, ...keys) as JsonObject;
  const findings: LintFinding[] = [];
  const add = (rule: LintFinding['rule'], message: string, hint: string) =>
    findings.push({ rule, keys: [...keys, KEYWORD], message, hint });

  if (looksSensitive(name, path, schema)) {
    add(
      'sensitive-parameter',
      `${header} mirrors what looks like a secret or personal data`,
      'proxies read and log headers; do not mark this parameter',
    );
  }
  if (!survivesNginx(name)) {
    add(
      'name-dropped-by-proxies',
      `nginx drops ${header}, and the server then refuses the call`,
      `use only letters, digits and "-": "${name.replace(/[^a-z\d]+/gi, '-')}"`,
    );
  }
  if (/^mcp-param-/i.test(name)) {
    add(
      'name-has-prefix',
      `the header will be ${header}`,
      `clients add the prefix; write "${name.slice('mcp-param-'.length)}"`,
    );
  }
  if (schema.default !== undefined && schema.default !== null) {
    add(
      'mirrored-default',
      `when the argument is left out, the tool uses its default but the gateway sees no ${header}`,
      'make the property required, or give the gateway the same default',
    );
  }
  if (type === 'integer' && hasUnsafeBound(schema)) {
    add(
      'unsafe-integer-range',
      `the schema allows integers beyond ±(2^53 - 1), which ${header} cannot mirror`,
      'narrow the bounds, or make the property a string',
    );
  }
  return findings;
}

export function lintSchema(schema: unknown): { annotations: Annotation[]; findings: LintFinding[] } {
  if (!isObject(schema)) {
    const message = 'the tool has no inputSchema object';
    return {
      annotations: [],
      findings: [
        { rule: 'schema-missing', keys: [], message, hint: 'add `inputSchema`, with `type`: "object"' },
      ],
    };
  }
  const { annotations, problems } = parseHeaderAnnotations(schema);
  const errors = problems.map(({ rule, pointer, message }): LintFinding => {
    const keys = fromPointer(pointer);
    return { rule, keys, message, hint: hintFor(rule, schema, keys.slice(0, -1)) };
  });
  const warnings = annotations.flatMap((annotation) => warningsFor(annotation, schema));
  return { annotations, findings: [...errors, ...warnings, ...misspeltKeywords(schema)] };
}
