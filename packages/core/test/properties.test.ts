import assert from 'node:assert/strict';
import { parse } from '@humanwhocodes/momoa';
import fc from 'fast-check';
import * as core from 'mcp-headers';
import { test } from 'uvu';
import { call, marked, rulesOf, sqlTool, VERSION_KEY, withRegion } from './support/requests.js';
import { outcomeOf } from './support/run-vectors.js';

fc.configureGlobal({ seed: 2243, numRuns: 500, includeErrorInReport: true });
const holds = (...parts) => fc.assert(fc.property(...parts));

const awkward = fc.constantFrom('=?base64?', '?=', '=', ' ', '\t', 'QQ==', 'é', '\ufeff', ',', '\n');
const text = fc.oneof(fc.string(), fc.string({ unit: 'binary' }), fc.string({ unit: awkward, maxLength: 4 }));
const VALUES = { string: text, integer: fc.maxSafeInteger(), boolean: fc.boolean() };

const field = fc.constantFrom('string', 'integer', 'boolean').chain((type) =>
  fc.record({
    type: fc.constant(type),
    name: fc.stringMatching(/^[\w!#$%&'*+.^`|~-]{1,8}$/),
    parents: fc.array(fc.constantFrom('a', 'a.b', 'properties', 'items'), { maxLength: 3 }),
    value: fc.option(VALUES[type], { nil: undefined }),
    other: VALUES[type],
  }),
);

const scenario = fc
  .uniqueArray(field, { minLength: 1, selector: ({ name }) => name.toLowerCase() })
  .map((fields) => {
    const tool = { name: 'sql', inputSchema: { properties: {} } };
    const args = {};
    for (const [index, { type, name, parents, value }] of fields.entries()) {
      let schema = tool.inputSchema;
      let object = args;
      for (const key of parents) {
        schema = schema.properties[key] ??= { properties: {} };
        object = object[key] ??= {};
      }
      schema.properties[`field ${index}`] = marked(name, type);
      object[`field ${index}`] = value;
    }
    const body = call(args);
    return { fields, tool, body, lines: Object.entries(core.buildHeaders(body, tool)) };
  });

test('decoding undoes encoding', () => {
  holds(fc.oneof(text, fc.string({ unit: 'binary', minLength: 3000, maxLength: 6000 })), (value) => {
    assert.deepEqual(core.decodeHeaderValue(core.encodeHeaderValue(value)), { ok: true, value });
  });
});

test('Base64 is accepted exactly when Buffer writes it back the same and it is UTF-8', () => {
  const soup = fc.string({ unit: fc.constantFrom(...'AQgw9+/=-_ '.split('')), maxLength: 8 });
  holds(fc.oneof(soup, fc.base64String()), (payload) => {
    const value = Buffer.from(payload, 'base64').toString();
    const result = core.decodeHeaderValue(`=?base64?${payload}?=`);
    assert.equal(result.ok, Buffer.from(value).toString('base64') === payload);
    if (result.ok) assert.equal(result.value, value);
  });
});

test('built headers pass through real Headers and validate', () => {
  holds(scenario, ({ fields, tool, body, lines }) => {
    const verdict = core.validateRequest(new Headers(lines), JSON.stringify(body), tool);
    const given = fields.filter(({ value }) => value !== undefined);
    assert.equal(verdict.verified, true);
    assert.deepEqual(verdict.params, new Map(given.map(({ name, value }) => [name, value])));
  });
});

test('changing, dropping, repeating or adding one recognised header is refused', () => {
  holds(scenario, fc.nat(), ({ fields, tool, body, lines }, pick) => {
    const expectRefusal = (changed, header, rule) => {
      assert.deepEqual(outcomeOf(core.validateRequest(changed, body, tool)).problems, [{ rule, header }]);
    };
    const [header, value] = lines[pick % lines.length];
    const others = lines.filter(([name]) => name !== header);
    expectRefusal(others, header, 'header-missing');
    expectRefusal([...lines, [header.toUpperCase(), value]], header, 'header-repeated');
    expectRefusal([...others, [header, `${value}x`]], header, 'header-mismatch');

    const chosen = fields[pick % fields.length];
    const param = `Mcp-Param-${chosen.name}`;
    if (chosen.other === chosen.value) return;
    const lying = [
      ...lines.filter(([name]) => name !== param),
      [param, core.encodeHeaderValue(chosen.other)],
    ];
    expectRefusal(lying, param, chosen.value === undefined ? 'header-unexpected' : 'header-mismatch');
  });
});

test('verdicts do not depend on name case, order or input form', () => {
  const altered = scenario.chain((each) =>
    fc.tuple(
      fc.constant(each),
      fc
        .shuffledSubarray(each.lines, { minLength: each.lines.length - 1 })
        .chain((lines) =>
          fc.tuple(
            ...lines.map(([name, value]) => fc.tuple(fc.mixedCase(fc.constant(name)), fc.constant(value))),
          ),
        ),
    ),
  );
  holds(altered, ([{ tool, body, lines }, mixed]) => {
    const kept = lines.filter(([name]) =>
      mixed.some(([other]) => other.toLowerCase() === name.toLowerCase()),
    );
    const expected = core.validateRequest(kept, body, tool);
    const forms = [mixed, mixed.flat(), new Map(mixed), new Headers(mixed), Object.fromEntries(mixed)];
    for (const headers of [...forms, ...forms.map((form) => core.extractHeaders(form))]) {
      assert.deepEqual(core.validateRequest(headers, Buffer.from(JSON.stringify(body)), tool), expected);
      assert.deepEqual(core.createValidator([tool])(headers, body), expected);
    }
  });
});

test('junk never throws', () => {
  const key = fc.constantFrom(
    ...`id method params _meta name arguments region toString __proto__ ${VERSION_KEY}`.split(' '),
  );
  const junk = fc.anything({
    key,
    values: [text, fc.double(), fc.constantFrom(null, 'tools/call', 'sql', '2026-07-28')],
  });
  const body = fc.oneof(
    junk,
    junk.map((region) => call({ region })),
    junk.map((params) => ({ method: 'tools/call', params })),
    fc.uint8Array(),
  );
  const name = fc.constantFrom(...Object.keys(withRegion('')), '__proto__', 'append', 'get', 'lines');
  const lines = fc.array(fc.tuple(name, fc.oneof(text, fc.constant('2026-07-28'))));
  holds(lines, body, fc.constantFrom('pass', 'verify', 'reject'), (headers, value, legacy) => {
    for (const form of [headers, Object.fromEntries(headers), core.extractHeaders(headers)]) {
      for (const each of [value, JSON.stringify(value)]) {
        const verdict = core.validateRequest(form, each, sqlTool(), { legacy });
        assert.ok(verdict.ok || JSON.stringify(verdict.response).includes('"code":-32'));
      }
    }
  });
  const keyword = fc.constantFrom(
    'properties',
    'x-mcp-header',
    'type',
    '$ref',
    'anyOf',
    '$defs',
    'a',
    '~standard',
  );
  holds(
    fc.anything({ key: keyword, values: [fc.constantFrom('string', '#/a', '#/%', null, 1)], maxDepth: 5 }),
    (schema) => {
      assert.ok(Array.isArray(core.parseHeaderAnnotations(schema).problems));
    },
  );
});

const WATCHED = { region: {}, rows: {}, dry: {}, target: { tenant: {} } };

function repeatsWatchedKey(node, watched) {
  if (node.type !== 'Object') return false;
  return Object.entries(watched).some(([key, below]) => {
    const members = node.members.filter(({ name }) => name.value === key);
    return members.length > 1 || members.some(({ value }) => repeatsWatchedKey(value, below));
  });
}

test('body-ambiguous agrees with an independent JSON parser', () => {
  const key = fc.constantFrom(
    'region',
    '\\u0072egion',
    'target',
    'tenant',
    'tenan\\u0074',
    'x',
    'region\\\\',
    '\\"region',
  );
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom('1', 'null', '"region"', '"\\\\"', '"}:{"', '"\\",\\"region\\":["'),
      // Longer than what the scan skips in one step.
      fc.constantFrom(
        `"${'}'.repeat(100)}"`,
        `"${'\\"]'.repeat(600)}"`,
        `[[${'"]",'.repeat(120)}{}]]`,
        '[[[[{"region":1}]]]]',
      ),
      fc.array(tie('value'), { maxLength: 2 }).map((items) => `[${items.join()}]`),
      tie('object'),
    ),
    object: fc
      .array(fc.tuple(key, fc.constantFrom('', ' \n'), tie('value')), { maxLength: 5 })
      .map(
        (members) =>
          `{${members.map(([name, space, value]) => [`"${name}"`, space, ':', space, value].join('')).join()}}`,
      ),
  }));
  const outcomes = new Set();
  holds(object, (args) => {
    const body = JSON.stringify(call('ARGS')).replace('"ARGS"', () => args);
    const expected = repeatsWatchedKey(parse(args).body, WATCHED);
    outcomes.add(expected);
    assert.equal(
      rulesOf(core.validateRequest(withRegion('us'), body, sqlTool())).includes('body-ambiguous'),
      expected,
    );
  });
  assert.equal(outcomes.size, 2);
});

test.run();
