// The example client, doing what the conformance suite's client scenarios ask.
import { createClient } from '../../../examples/client.js';

const request = createClient(process.argv.at(-1));
const { toolCalls } = JSON.parse(process.env.MCP_CONFORMANCE_CONTEXT ?? '{}');

const { tools } = await request('tools/list');
for (const call of toolCalls ?? tools.map(({ name }) => ({ name, arguments: { region: 'us-west1' } }))) {
  await request('tools/call', call);
}
if (process.env.MCP_CONFORMANCE_SCENARIO === 'http-standard-headers') {
  for (const { uri } of (await request('resources/list')).resources) await request('resources/read', { uri });
  for (const { name } of (await request('prompts/list')).prompts) await request('prompts/get', { name });
}
