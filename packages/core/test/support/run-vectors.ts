// Free of imports and Node globals, so that every runtime can run it against the built core.

export function bodyOf(vector) {
  if (vector.bodyBase64) return Uint8Array.from(atob(vector.bodyBase64), (byte) => byte.charCodeAt(0));
  return vector.bodyText ?? vector.body;
}

/** A verdict in the form of a vector's `expect`. */
export function outcomeOf(verdict) {
  if (verdict.ok) return { ok: true, verified: verdict.verified, params: Object.fromEntries(verdict.params) };
  const { id, error } = verdict.response;
  return {
    ok: false,
    status: verdict.status,
    code: error.code,
    ...('id' in verdict.response && { id }),
    problems: verdict.problems.map(({ rule, header }) => (header ? { rule, header } : { rule })),
    ...(error.code === -32022 && { data: error.data }),
  };
}

function attempt(key, produce) {
  try {
    return { ok: true, [key]: produce() };
  } catch (error) {
    if (error instanceof TypeError) return { ok: false };
    throw error;
  }
}

const RUNNERS = {
  decode(core, { raw }) {
    const result = core.decodeHeaderValue(raw);
    return result.ok ? result : { ok: false, rule: result.rule };
  },
  encode: (core, { value, valueText }) =>
    attempt('raw', () => core.encodeHeaderValue(value ?? JSON.parse(valueText))),
  annotations(core, { schema, schemaText }) {
    const { annotations, problems } = core.parseHeaderAnnotations(schema ?? JSON.parse(schemaText));
    return {
      annotations,
      problems: problems.map(({ rule, pointer }) =>
        rule === 'schema-too-deep' ? { rule } : { rule, pointer },
      ),
    };
  },
  requests: (core, vector, tool) =>
    outcomeOf(
      core.validateRequest(vector.headers ?? core.NOT_MIRRORED, bodyOf(vector), tool, vector.options),
    ),
  labels(core, vector, tool) {
    const labelled = core.labelRequest(vector.headers.flat(), bodyOf(vector), tool, vector.options);
    if (!labelled.ok) return outcomeOf(labelled);
    return {
      ok: true,
      headers: labelled.headers.flatMap((name, at, all) => (at % 2 ? [] : [[name, all[at + 1]]])),
    };
  },
  build: (core, { body }, tool) => attempt('headers', () => Object.entries(core.buildHeaders(body, tool))),
};

export const KINDS = Object.keys(RUNNERS);

export function runVector(core, file, vector) {
  return RUNNERS[file.kind](core, vector, file.tools?.[vector.tool]);
}
