// Each input is large enough that recursion would overflow, or a quadratic step would never finish.
import assert from 'node:assert/strict';
import * as core from 'mcp-headers';
import { test } from 'uvu';
import { CALL_HEADERS, call, marked, rulesOf, sqlTool, withRegion } from './support/requests.js';

const validate = core.createValidator([sqlTool()]);
const MILLION = 1_000_000;
const textWith = (args) => JSON.stringify(call('ARGS')).replace('"ARGS"', () => args);

function nest(levels, wrap, schema = marked('Deep')) {
  for (let level = 0; level < levels; level++) schema = wrap(schema);
  return schema;
}

test('deep, cyclic and exponentially shared schemas are refused', () => {
  const cyclic = { properties: {} };
  cyclic.properties.self = cyclic;
  const schemas = [
    nest(100_000, (a) => ({ properties: { a } })),
    nest(100_000, (items) => ({ items })),
    nest(60, (a) => ({ properties: { a, b: a } })),
    cyclic,
  ];
  for (const inputSchema of schemas) {
    assert.deepEqual(rulesOf(core.parseHeaderAnnotations(inputSchema)), ['schema-too-deep']);
    assert.deepEqual(rulesOf(core.validateRequest(CALL_HEADERS, call({}), { name: 'sql', inputSchema })), [
      'tool-unknown',
    ]);
    assert.throws(() => core.buildHeaders(call({}), { name: 'sql', inputSchema }), /too deep/);
    assert.throws(() => core.defineTool({ name: 'sql', inputSchema }), /schema-too-deep/);
  }
  assert.equal(
    core.parseHeaderAnnotations(nest(256, (a) => ({ properties: { a } }))).annotations[0].path.length,
    256,
  );
});

test('a long chain of references is followed to its end', () => {
  const chain = Array.from({ length: 50_000 }, (_, index) => ({ $ref: `#/chain/${index + 1}` }));
  const { problems } = core.parseHeaderAnnotations({ $ref: '#/chain/0', chain: [...chain, marked('A')] });
  assert.deepEqual(
    problems.map(({ pointer }) => pointer),
    ['/chain/50000/x-mcp-header'],
  );
});

test('50,000 annotations are enforced, and their refusal stays small', () => {
  const names = Array.from({ length: 50_000 }, (_, index) => `p${index}`);
  const tool = {
    name: 'sql',
    inputSchema: { properties: Object.fromEntries(names.map((name) => [name, marked(name)])) },
  };
  const body = JSON.stringify(call(Object.fromEntries(names.map((name) => [name, name]))));
  assert.equal(core.validateRequest(core.buildHeaders(body, tool), body, tool).params.size, names.length);
  const refusal = core.validateRequest(CALL_HEADERS, body, tool);
  assert.equal(refusal.problems.length, names.length);
  assert.ok(JSON.stringify(refusal.response).length < 10_000);
});

test('megabyte values get the right verdict', () => {
  for (const region of [
    'a'.repeat(MILLION),
    `a${' '.repeat(MILLION)}b`,
    `${'a'.repeat(MILLION)} `,
    '\\'.repeat(MILLION),
    '世'.repeat(MILLION),
  ]) {
    assert.equal(
      validate(withRegion(core.encodeHeaderValue(region)), JSON.stringify(call({ region }))).verified,
      true,
    );
  }
  const rows = (text) => validate({ ...CALL_HEADERS, 'Mcp-Param-Rows': text }, call({ rows: 1 })).ok;
  assert.equal(rows(`${'0'.repeat(MILLION)}1.${'0'.repeat(MILLION)}`), true);
  assert.equal(rows(`1.${'0'.repeat(MILLION)}1`), false);
  assert.equal(rows(`${'1'.repeat(MILLION)}x`), false);
});

test('a header repeated 200,000 times is one problem', () => {
  const headers = { ...CALL_HEADERS, 'Mcp-Param-Region': Array(200_000).fill('us') };
  assert.deepEqual(rulesOf(validate(headers, call({ region: 'us' }))), ['header-repeated']);
});

test('a repeated key is found behind deep nesting and many keys', () => {
  const keys = Array.from({ length: 100_000 }, (_, index) => `"k${index}":1`).join();
  const args = `{"region":"eu","deep":${'['.repeat(MILLION)}${']'.repeat(MILLION)},${keys},"region":"us"}`;
  assert.deepEqual(rulesOf(validate(withRegion('us'), textWith(args))), ['body-ambiguous']);
});

test('an id that is huge or nested is not echoed', () => {
  for (const id of ['x'.repeat(MILLION), nest(100_000, (inner) => [inner])]) {
    assert.equal('id' in validate({}, call({}, 'sql', id)).response, false);
  }
});

test.run();
