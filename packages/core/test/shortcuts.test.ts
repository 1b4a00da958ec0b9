import assert from 'node:assert/strict';
import fc from 'fast-check';
import { test } from 'uvu';
import { isEncodingOf } from '../src/codec/is-encoding-of.js';
import { buildHeaders, createValidator, validateRequest } from '../src/index.js';
import { isCompact } from '../src/json/compact.js';
import { parseBody } from '../src/json/parse-body.js';
import { planTool } from '../src/schema/plans.js';
import { judge } from '../src/validate/judge.js';
import { passUsualCall } from '../src/validate/usual-call.js';
import { call, marked, rulesOf, sqlTool, VERSION_KEY, withRegion } from './support/requests.js';

const holds = (arbitrary, check, numRuns = 2000) =>
  fc.assert(fc.property(arbitrary, check), { seed: 2243, numRuns, includeErrorInReport: true });

const wrapped = (text) => `=?base64?${Buffer.from(text).toString('base64')}?=`;

test('a text is compared with Base64 as Buffer writes it, and with nothing else', () => {
  const edges = fc.constantFrom(...'\0\x7f\x80\u07ff\u0800\ud7ffa é東'.split(''));
  const change = fc.tuple(fc.nat(), fc.nat(1), fc.constantFrom('', ...'=?ABQgw/ '.split('')));
  holds(fc.tuple(fc.string({ unit: edges }), change), ([text, [place, removed, inserted]]) => {
    const raw = wrapped(text);
    assert.ok(isEncodingOf(raw, text));
    const at = place % (raw.length + 1);
    const changed = raw.slice(0, at) + inserted + raw.slice(at + removed);
    assert.equal(isEncodingOf(changed, text), changed === raw);
  });
  assert.equal(isEncodingOf('=?base64?7aCA?=', '\ud800'), false);
});

test('text counts as compact only if nothing in it was lost in parsing', () => {
  const scalar = fc.constantFrom(
    ...'0 -0 7 -12 999 1000 1e3 1e9 1e2 10 0.5 42.0 1e-400 99999999999999999999 true false null "" "é" "\\n"'.split(
      ' ',
    ),
  );
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      scalar,
      fc.array(tie('value'), { maxLength: 3 }).map((items) => `[${items.join()}]`),
      fc
        .array(fc.tuple(fc.constantFrom('', 'a', 'b', '\\u0061', '__proto__'), tie('value')), {
          maxLength: 3,
        })
        .map((members) => `{${members.map(([key, each]) => `"${key}":${String(each)}`).join()}}`),
    ),
  }));
  holds(value, (text) => {
    const parsed = JSON.parse(text);
    const isAsWritten = JSON.stringify(parsed) === text.replaceAll('1e2', '100');
    assert.equal(isCompact(text, parsed), isAsWritten && !/1000|0\.5|\\/.test(text), text);
  });
});

test('an exponent makes no room for a repeated key', () => {
  const tool = { name: 'sql', inputSchema: { properties: { r: marked('Region') } } };
  const validate = createValidator([tool]);
  const cases = ['1e9', '1e10', '1e11', '1e12', '123456789012345e11'].map((numeral) => `"n":${numeral}`);
  cases.push(`"n":[${Array(8).fill('9'.repeat(20)).join()}]`);
  for (const member of cases) {
    const text = JSON.stringify(call('ARGS')).replace('"ARGS"', `{${member},"r":"a","r":"b"}`);
    assert.deepEqual(rulesOf(validate(withRegion('b'), text)), ['body-ambiguous'], member);
  }
});

const NAMES = ['sql', 'sqł', ' sql', '=?base64?c3Fs?='];

/** One schema under several names, as servers share it, and one with awkward keys. */
function namedTools() {
  const { inputSchema } = sqlTool();
  const properties = { ...inputSchema.properties, '': marked('Empty'), Rows: {}, ſize: marked('Size') };
  return [...NAMES.map((name) => ({ name, inputSchema })), { name: 'awkward', inputSchema: { properties } }];
}

const text = fc.constantFrom('us', 'a b', '', ' us', 'Zürich', '😀', '=?base64?dXM=?=', '42');
const goodCall = fc.record(
  {
    region: fc.option(text),
    rows: fc.constantFrom(0, 42, -7, 5000, 0.5),
    dry: fc.boolean(),
    target: fc.record({ tenant: text }),
    query: text,
  },
  { requiredKeys: [] },
);

const INSERTED_KEYS =
  `region Region REGION ſize Rows rows DRY tenant Tenant target TARGET size __proto__ name Name method Method
  params arguments argumentſ _meta _META task ${VERSION_KEY} ${VERSION_KEY.toUpperCase()} \\u0072egion`.split(
    /\s+/,
  );

/** Each may leave the request good, or spoil it in a way that only one rule sees. */
const edit = fc.oneof(
  fc.tuple(fc.nat(), fc.constantFrom(...INSERTED_KEYS)).map(([place, key]) => (request) => {
    const parts = request.text.split(/(?<=\{)(?=")/);
    parts[place % (parts.length - 1)] += `"${key}":"us",`;
    request.text = parts.join('');
  }),
  fc
    .constantFrom(
      [':42', ':41.99999999999999999'],
      [':42', ':4.2e1'],
      [':42', ':[42]'],
      [/:0(?=[,}])/, ':1e-400'],
      ['2026-07-28', '2026-07-29'],
      ['tools/call', 'events/poll'],
      ['"id":1,', ''],
      [',', ', '],
    )
    .map(
      ([from, to]) =>
        (request) =>
          (request.text = request.text.replace(from, to)),
    ),
  fc
    .tuple(fc.nat(), fc.oneof(text, text.map(wrapped), fc.constantFrom(...NAMES, '042', 'true', undefined)))
    .map(([place, value]) => ({ lines }) => {
      const at = place % lines.length;
      lines.splice(at, 1, ...(value === undefined ? [] : [[lines[at][0], value]]));
    }),
  fc.constantFrom('Mcp-Name', 'Mcp-Param-Region', 'Mcp-Param-Tenant').map(
    (name) =>
      ({ lines }) =>
        lines.push([name, 'us']),
  ),
);

test('the shortcuts give the verdict of the rules', () => {
  const tools = namedTools();
  const validate = createValidator(tools);
  const counts = { usual: 0, passed: 0, refused: 0 };
  const requests = fc.tuple(fc.constantFrom(...tools), goodCall, fc.array(edit, { maxLength: 2 }));
  const check = ([tool, args, edits]) => {
    const message = call(args, tool.name);
    const request = { text: JSON.stringify(message), lines: Object.entries(buildHeaders(message, tool)) };
    for (const each of edits) each(request);
    const fields = request.lines.flat();
    const findPlan = (name, kind) => (kind === 'tools' ? planTool(name, tool) : undefined);
    for (const body of [request.text, JSON.parse(request.text)]) {
      const expected = judge(fields, parseBody(body), findPlan, {});
      assert.deepEqual(validate(fields, body), expected);
      if (!request.text.includes('events/')) assert.deepEqual(validateRequest(fields, body, tool), expected);
      const isUsual = passUsualCall(fields, parseBody(body), findPlan, isEncodingOf);
      counts[isUsual ? 'usual' : expected.ok ? 'passed' : 'refused']++;
    }
  };
  holds(requests, check, 6000);
  for (const count of Object.values(counts)) assert.ok(count > 1000, JSON.stringify(counts));
});

test.run();
