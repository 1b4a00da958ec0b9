import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { createMcpHandler, fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { createValidator, defineTool, parseHeaderAnnotations, validateRequest } from 'mcp-headers';
import Type from 'typebox';
import { test } from 'uvu';
import * as v from 'valibot';
import { z } from 'zod';
import { call, marked, rulesOf, withRegion } from './support/requests.js';

const string = { type: 'string' };

const SCHEMAS = {
  zod: z.object({ region: z.string(), target: z.object({ tenant: z.int() }).optional() }),
  valibot: toStandardJsonSchema(
    v.object({
      region: v.string(),
      target: v.optional(v.object({ tenant: v.pipe(v.number(), v.integer()) })),
    }),
  ),
  ArkType: type({ region: 'string', 'target?': { tenant: 'number.integer' } }),
  TypeBox: Type.Object({
    region: Type.String(),
    target: Type.Optional(Type.Object({ tenant: Type.Integer() })),
  }),
  plain: {
    properties: { region: string, target: { type: 'object', properties: { tenant: { type: 'integer' } } } },
  },
};

async function connectTo(tool) {
  const inputSchema = tool.inputSchema['~standard'] ? tool.inputSchema : fromJsonSchema(tool.inputSchema);
  const handler = createMcpHandler(() => {
    const server = new McpServer({ name: 'test', version: '1' });
    server.registerTool(tool.name, { ...tool, inputSchema }, ({ region }) => ({
      content: [{ type: 'text', text: region }],
    }));
    return server;
  });
  const sent = [];
  const fetch = (url, init) => {
    sent.push(new Headers(init.headers));
    return handler.fetch(new Request(url, init));
  };
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  await client.connect(new StreamableHTTPClientTransport(new URL('http://localhost/mcp'), { fetch }));
  return { client, sent };
}

for (const [library, inputSchema] of Object.entries(SCHEMAS)) {
  test(`${library}: the validators enforce the tool and the official client mirrors it`, async () => {
    const headers = { region: 'Region', 'target.tenant': 'Tenant' };
    const tool = defineTool({ name: 'sql', description: 'Runs SQL', inputSchema, headers });
    assert.deepEqual(Object.keys(tool), ['name', 'description', 'inputSchema']);
    assert.deepEqual(parseHeaderAnnotations(inputSchema).annotations, []);
    assert.deepEqual(JSON.parse(JSON.stringify(tool)).inputSchema.properties.region, marked('Region'));
    assert.deepEqual(rulesOf(validateRequest(withRegion('eu'), call({ region: 'us' }), tool)), [
      'header-mismatch',
    ]);
    assert.equal(createValidator([tool])(withRegion('us'), call({ region: 'us' })).verified, true);

    const { client, sent } = await connectTo(tool);
    assert.equal((await client.listTools()).tools[0].description, 'Runs SQL');
    const result = await client.callTool({ name: 'sql', arguments: { region: 'é', target: { tenant: 7 } } });
    assert.equal(result.content[0].text, 'é');
    assert.equal(sent.at(-1).get('mcp-param-region'), '=?base64?w6k=?=');
    assert.equal(sent.at(-1).get('mcp-param-tenant'), '7');
    assert.equal((await client.callTool({ name: 'sql', arguments: { region: 1 } })).isError, true);
    await client.close();
  });
}

const pathsOf = (tool) =>
  parseHeaderAnnotations(tool.inputSchema).annotations.map(({ name, path }) => [name, path]);

test('annotations in the schema count, and a shared schema object is marked only where asked', () => {
  const inputSchema = { properties: { a: marked('A'), b: string, c: string } };
  assert.deepEqual(pathsOf(defineTool({ name: 't', inputSchema, headers: { a: 'A', b: 'B' } })), [
    ['A', ['a']],
    ['B', ['b']],
  ]);
  assert.deepEqual(string, { type: 'string' });
});

test('a name with a dot is addressed as it is, or by pointer where that is ambiguous', () => {
  const define = (properties, headers) =>
    pathsOf(defineTool({ name: 't', inputSchema: { properties }, headers }));
  assert.deepEqual(define({ 'a.b': string }, { 'a.b': 'A' }), [['A', ['a.b']]]);
  const both = { 'a.b': string, a: { properties: { b: string } } };
  assert.throws(() => define(both, { 'a.b': 'A' }), /ambiguous: write "\/a\/b" or "\/a\.b"/);
  assert.deepEqual(define(both, { '/a.b': 'A', '/a/b': 'B' }), [
    ['A', ['a.b']],
    ['B', ['a', 'b']],
  ]);
});

test('every broken constraint is listed', () => {
  const inputSchema = z.object({
    ...Object.fromEntries(['a', 'b', 'c', 'd', 'e', 'f'].map((key) => [key, z.string()])),
    ratio: z.number(),
    list: z.array(z.object({ x: z.string() })),
    taken: z.string().meta({ 'x-mcp-header': 'Taken' }),
  });
  const headers = {
    a: '',
    b: 'a b',
    c: 'a\n',
    d: 'D',
    e: 'd',
    f: undefined,
    ratio: 'R',
    'list.x': 'X',
    nope: 'N',
    taken: 'Other',
  };
  assert.throws(
    () => defineTool({ name: 't', inputSchema, headers }),
    (error) => {
      const rules =
        'unreachable unknown-property duplicate empty invalid-name invalid-name duplicate not-string invalid-type';
      assert.deepEqual(
        rulesOf(error),
        rules.split(' ').map((rule) => `annotation-${rule}`),
      );
      return true;
    },
  );
});

test('what cannot be a tool is refused with the fix', () => {
  assert.throws(() => defineTool({ name: 't', inputSchema: v.object({}) }), /toStandardJsonSchema/);
  assert.throws(() => defineTool({ name: 't', inputSchema: z.string() }), /type "object"/);
  assert.throws(() => defineTool({ name: '', inputSchema: {} }), /name must be/);
  assert.throws(
    () => defineTool({ name: 't', inputSchema: { properties: {} }, headers: { ['__proto__']: 'A' } }),
    /no property/,
  );
});

test('paths and arguments are typed', () => {
  const tsc = ['node_modules/typescript/bin/tsc', '-p', 'packages/core/test/types'];
  const { status, stdout } = spawnSync(process.execPath, tsc, { encoding: 'utf8' });
  assert.equal(status, 0, stdout);
});

test.run();
