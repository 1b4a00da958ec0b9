import { fromJsonSchema, McpServer } from '@modelcontextprotocol/server';
import { toStandardJsonSchema } from '@valibot/to-json-schema';
import { type } from 'arktype';
import { createValidator, defineTool } from 'mcp-headers';
import Type from 'typebox';
import * as v from 'valibot';
import { z } from 'zod';

const name = 'sql';
const zod = z.object({
  region: z.enum(['us', 'eu']),
  'a.b': z.boolean().optional(),
  tags: z.array(z.string()),
  maybe: z.string().nullable(),
  target: z.object({ tenant: z.string() }).optional(),
});

const tool = defineTool({
  name,
  description: 'Runs SQL',
  inputSchema: zod,
  headers: { region: 'Region', 'a.b': 'AB', 'target.tenant': 'Tenant' },
});
createValidator([tool]);
tool.description satisfies string;
defineTool({ name, inputSchema: zod, headers: { '/target/tenant': 'Tenant' } });

// @ts-expect-error misspelt
defineTool({ name, inputSchema: zod, headers: { regoin: 'Region' } });
// @ts-expect-error misspelt beside a right one
defineTool({ name, inputSchema: zod, headers: { region: 'Region', 'target.tenat': 'Tenant' } });
// @ts-expect-error an object
defineTool({ name, inputSchema: zod, headers: { target: 'Target' } });
// @ts-expect-error an array
defineTool({ name, inputSchema: zod, headers: { tags: 'Tags' } });
// @ts-expect-error nullable
defineTool({ name, inputSchema: zod, headers: { maybe: 'Maybe' } });
// @ts-expect-error nothing in this schema can be mirrored
defineTool({ name, inputSchema: z.object({ tags: z.array(z.string()) }), headers: { tags: 'Tags' } });

const server = new McpServer({ name, version: '1' });
server.registerTool(tool.name, tool, (args) => {
  args.region satisfies 'us' | 'eu';
  // @ts-expect-error not `any`
  args.region satisfies number;
  return { content: [] };
});

const valibot = toStandardJsonSchema(v.object({ target: v.object({ tenant: v.string() }) }));
server.registerTool(
  name,
  defineTool({ name, inputSchema: valibot, headers: { 'target.tenant': 'T' } }),
  (args) => ({
    content: [{ type: 'text', text: args.target.tenant }],
  }),
);
// @ts-expect-error misspelt
defineTool({ name, inputSchema: valibot, headers: { 'target.tenat': 'T' } });

const ark = type({ region: 'string' });
server.registerTool(name, defineTool({ name, inputSchema: ark, headers: { region: 'R' } }), (args) => ({
  content: [{ type: 'text', text: args.region }],
}));
// @ts-expect-error misspelt
defineTool({ name, inputSchema: ark, headers: { regoin: 'R' } });

const box = Type.Object({
  ratio: Type.Number(),
  target: Type.Optional(Type.Object({ rows: Type.Integer() })),
});
const boxed = defineTool({ name, inputSchema: box, headers: { 'target.rows': 'Rows' } });
server.registerTool(
  name,
  { inputSchema: fromJsonSchema<Type.Static<typeof box>>(boxed.inputSchema) },
  (args) => ({
    content: [{ type: 'text', text: args.ratio.toFixed() }],
  }),
);
// @ts-expect-error `number` is not allowed
defineTool({ name, inputSchema: box, headers: { ratio: 'Ratio' } });

defineTool({ name, inputSchema: { properties: { a: { type: 'string' } } }, headers: { a: 'A' } });
// @ts-expect-error misspelt
defineTool({ name, inputSchema: { properties: { a: { type: 'string' } } }, headers: { b: 'A' } });

const widened = { type: 'object', properties: { a: { type: 'string' } } };
defineTool({ name, inputSchema: widened, headers: { a: 'A' } });

declare const loaded: Record<string, unknown>;
defineTool({ name, inputSchema: loaded, headers: { 'any.path': 'A' } });
defineTool({ name, inputSchema: fromJsonSchema(loaded), headers: { 'any.path': 'A' } });

const tree = z.object({
  label: z.string(),
  get child() {
    return tree.optional();
  },
});
defineTool({ name, inputSchema: tree, headers: { label: 'Label' } });
