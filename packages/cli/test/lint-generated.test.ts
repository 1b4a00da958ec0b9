import assert from 'node:assert/strict';
import { json } from 'node:stream/consumers';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { test } from 'uvu';
import { z } from 'zod';
import { closeServers, serve } from '../../core/test/support/sockets.js';
import { report } from './support/cli.js';

const X = { 'x-mcp-header': 'Region' };
const zod = (region) => z.toJSONSchema(z.object({ region }), { io: 'input' });
const written = (region, rest = {}) => ({ type: 'object', properties: { region }, ...rest });

const NULLABLE = /`.optional\(\)`, not `.nullable\(\)`/;

/** A schema as its library emits it, and the advice that it should get if it is invalid. */
const SCHEMAS = {
  string: [zod(z.string().meta(X))],
  optional: [zod(z.string().meta(X).optional())],
  enum: [zod(z.enum(['us', 'eu']).meta(X))],
  integer: [zod(z.int().meta(X))],
  nested: [zod(z.object({ name: z.boolean().meta(X) }))],
  nullable: [zod(z.string().nullable().meta(X)), NULLABLE],
  nullish: [zod(z.string().meta(X).nullish()), NULLABLE],
  number: [zod(z.number().meta(X)), /use an integer/],
  array: [zod(z.array(z.string().meta(X))), /array/],
  registered: [zod(z.object({ name: z.string().meta(X) }).meta({ id: 'Place' })), /inline this `\$ref`/],
  twice: [zod(z.object({ from: z.string().meta(X), to: z.string().meta(X) })), /name of its own/],
  'bare-enum': [written({ enum: ['us', 'eu'], ...X }), /add `type`/],
  'pydantic-optional': [
    written({ anyOf: [{ type: 'string' }, { type: 'null' }], default: null, ...X }),
    NULLABLE,
  ],
  'pydantic-enum': [
    written(
      { $ref: '#/$defs/Region', ...X },
      { $defs: { Region: { enum: ['us'], title: 'Region', type: 'string' } } },
    ),
    /`Literal`, not `Enum`/,
  ],
};

const tools = Object.entries(SCHEMAS).map(([name, [inputSchema]]) => ({ name, inputSchema }));

async function keptByOfficialClient() {
  const url = await serve(async (req, res) => {
    const { id, method } = await json(req);
    const content =
      method === 'tools/list'
        ? { tools }
        : { supportedVersions: ['2026-07-28'], capabilities: { tools: {} } };
    const result = { ...content, resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
    res
      .writeHead(200, { 'Content-Type': 'application/json' })
      .end(JSON.stringify({ jsonrpc: '2.0', id, result }));
  });
  const client = new Client({ name: 'test', version: '1' }, { versionNegotiation: { mode: 'auto' } });
  await client.connect(new StreamableHTTPClientTransport(new URL(url)));
  const listed = await client.listTools();
  await client.close();
  return listed.tools.map(({ name }) => name);
}

test('errors on exactly the schemas that the official client drops, with advice', async () => {
  const { findings } = await report(['lint', '-'], JSON.stringify(tools));
  const errors = findings.filter(({ severity }) => severity === 'error');
  const kept = await keptByOfficialClient();
  const dropped = Object.keys(SCHEMAS).filter((name) => !kept.includes(name));
  assert.equal(dropped.length, 9);
  assert.deepEqual(
    errors.map(({ tool }) => tool),
    dropped,
  );
  for (const { tool, hint } of errors) assert.match(hint, SCHEMAS[tool][1], tool);
});

test.after(closeServers);
test.run();
