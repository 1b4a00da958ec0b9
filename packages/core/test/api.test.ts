import assert from 'node:assert/strict';
import { runInNewContext } from 'node:vm';
import * as core from 'mcp-headers';
import { test } from 'uvu';
import { z } from 'zod';
import { CALL_HEADERS, call, marked, rulesOf, sqlTool, withRegion } from './support/requests.js';

const { createValidator, extractHeaders, validateRequest } = core;
const us = call({ region: 'us' });

test('absent headers are an error, never a skip', () => {
  for (const headers of [undefined, null, '', false]) {
    assert.throws(() => validateRequest(headers, us, sqlTool()), TypeError);
    assert.throws(() => createValidator([])(headers, us), TypeError);
    assert.throws(() => extractHeaders(headers), TypeError);
  }
  assert.equal(createValidator([])(extractHeaders(core.NOT_MIRRORED), us).verified, false);
});

test('a misspelt option is an error', () => {
  assert.throws(() => validateRequest({}, us, undefined, { legacy: 'strict' }), /legacy must be/);
  assert.throws(() => createValidator([], { unknownTool: true }), /unknownTool must be/);
});

test('a snapshot marks malformed values, holds no credentials and is frozen', () => {
  const source = { ...withRegion('=?base64?!?='), Authorization: 'secret', 'Mcp-Session-Id': 'secret' };
  const snapshot = extractHeaders(source);
  source['Mcp-Param-Region'] = 'us';
  assert.equal(snapshot['mcp-param-region'].rule, 'header-invalid-base64');
  assert.equal(snapshot['mcp-name'].value, 'sql');
  assert.doesNotMatch(JSON.stringify(snapshot), /secret/);
  assert.ok([snapshot, snapshot['mcp-name'], snapshot['mcp-name'].lines].every(Object.isFrozen));
  assert.deepEqual(rulesOf(validateRequest(snapshot, us, sqlTool())), ['header-invalid-base64']);
  assert.equal(validateRequest(snapshot, us, { name: 'sql', inputSchema: {} }).verified, true);
});

test('a tool changed in place gives the new verdict', () => {
  const tool = sqlTool();
  assert.equal(validateRequest(withRegion('us'), us, tool).ok, true);
  tool.inputSchema.properties.region['x-mcp-header'] = 'Zone';
  assert.equal(validateRequest(withRegion('us'), us, tool).problems[0].header, 'Mcp-Param-Zone');
});

for (const [name, change] of Object.entries({
  moved: (all) => Object.assign(all, { query: all.region, region: {} }),
  nested: (all) => Object.assign(all, { region: { properties: { region: all.region } } }),
  added: (all) => Object.assign(all.query, { 'x-mcp-header': 'Query' }),
  removed: (all) => delete all.region['x-mcp-header'],
  'made invalid': (all) => Object.assign(all.region, { 'x-mcp-header': 'a b' }),
})) {
  test(`an annotation ${name} in place gives the verdict of a new tool`, () => {
    const body = JSON.stringify(call({ region: 'us', query: 'q' })).replace('"query"', '"query":"r","query"');
    const tool = sqlTool();
    const before = validateRequest(withRegion('us'), body, tool);
    change(tool.inputSchema.properties);
    const after = validateRequest(withRegion('us'), body, tool);
    assert.notDeepEqual(after, before);
    assert.deepEqual(after, validateRequest(withRegion('us'), body, structuredClone(tool)));
  });
}

test('a Map and bytes from another realm work', () => {
  const headers = runInNewContext('new Map(Object.entries(headers))', { headers: withRegion('us') });
  const bytes = runInNewContext('Uint8Array.from(bytes)', {
    bytes: Buffer.from(JSON.stringify(call({ region: 'eu' }))),
  });
  assert.equal(validateRequest(headers, us, sqlTool()).verified, true);
  for (const body of [bytes, bytes.buffer]) {
    assert.deepEqual(rulesOf(validateRequest(headers, body, sqlTool())), ['header-mismatch']);
  }
});

test("a schema library's object is read, and an unreadable schema never passes", () => {
  const inputSchema = z.object({ region: z.string().meta({ 'x-mcp-header': 'Region' }) });
  assert.deepEqual(rulesOf(validateRequest(withRegion('eu'), us, { name: 'sql', inputSchema })), [
    'header-mismatch',
  ]);
  assert.deepEqual(rulesOf(validateRequest(withRegion('eu'), us, { name: 'sql', inputSchema: 'a' })), [
    'tool-unknown',
  ]);
  assert.throws(
    () => createValidator([{ name: 'sql', inputSchema: inputSchema.shape }]),
    /inputSchema must be/,
  );
});

test('createValidator lists every problem of every tool', () => {
  const bad = { name: 'bad', inputSchema: { properties: { a: marked('a b'), b: marked('B', 'number') } } };
  assert.throws(
    () => createValidator([bad, sqlTool(), sqlTool(), { name: 'odd', inputSchema: 1 }]),
    (error) => {
      assert.ok(error instanceof core.InvalidToolError);
      assert.deepEqual(rulesOf(error), [
        'annotation-invalid-name',
        'annotation-invalid-type',
        'tool-invalid',
        'tool-invalid',
      ]);
      assert.match(error.message, /"bad".*\/properties\/a\/x-mcp-header/);
      return true;
    },
  );
});

test('filterTools drops invalid tools and says why', () => {
  const [good, bad] = [sqlTool(), { name: 'bad', inputSchema: { properties: { a: marked('') } } }];
  const { tools, rejected } = core.filterTools([bad, good]);
  assert.deepEqual(tools, [good]);
  assert.equal(rejected[0].tool, bad);
  assert.deepEqual(rulesOf(rejected[0]), ['annotation-empty']);
});

test('corsHeaders names each header once', () => {
  const other = { name: 'other', inputSchema: { properties: { a: marked('REGION'), b: marked('B') } } };
  const params = ['Region', 'Rows', 'Dry', 'Tenant', 'B'].map((name) => `Mcp-Param-${name}`);
  assert.deepEqual(core.corsHeaders([sqlTool(), other]), [...Object.keys(CALL_HEADERS), ...params]);
});

test('mirroredValues shows the mirrored arguments only', () => {
  const values = core.mirroredValues(call({ target: { tenant: 'a' }, query: 'secret' }), sqlTool());
  assert.deepEqual(values.at(-1), {
    header: 'Mcp-Param-Tenant',
    path: ['params', 'arguments', 'target', 'tenant'],
    value: 'a',
  });
  assert.doesNotMatch(JSON.stringify(values), /secret/);
});

test('messages quote at most 100 characters, escaped, and nothing inside an object', () => {
  const region = `\u001b[2J\n\u009b\u202e${'a'.repeat(1000)}`;
  const { response, problems } = validateRequest(
    withRegion('b'.repeat(1000)),
    call({ region, rows: { k: 'secret' } }),
    sqlTool(),
  );
  assert.equal(response.error.message, problems[0].message);
  assert.match(problems[0].message, /^[ -~…]+$/);
  assert.doesNotMatch(JSON.stringify(response), /a{101}|b{101}|secret/);
});

test('a tool without a schema has no annotations', () => {
  assert.equal(createValidator([{ name: 'sql' }])(CALL_HEADERS, us).verified, true);
  assert.deepEqual(core.buildHeaders(us, { name: 'sql' }), CALL_HEADERS);
  assert.deepEqual(core.defineTool({ name: 'sql' }).inputSchema, { type: 'object' });
});

test('an event is never held to the schema of a tool of the same name', () => {
  const headers = { ...withRegion('eu'), 'Mcp-Method': 'events/poll' };
  const poll = { ...us, method: 'events/poll' };
  assert.equal(createValidator([sqlTool()])(headers, poll).verified, false);
  assert.deepEqual(rulesOf(createValidator([], { events: [sqlTool()] })(headers, poll)), ['header-mismatch']);
});

test('a property declared in place stops being taken for another spelling', () => {
  const [tool, body] = [sqlTool(), call({ Region: 'eu' })];
  assert.deepEqual(rulesOf(validateRequest(CALL_HEADERS, body, tool)), ['body-ambiguous']);
  tool.inputSchema.properties.Region = {};
  assert.equal(validateRequest(CALL_HEADERS, body, tool).verified, true);
});

test.run();
