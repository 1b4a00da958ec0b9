// An official-SDK server with the tools, prompts and resources that the conformance suite asks for by name.
import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  acceptedContent,
  completable,
  createMcpHandler,
  createRequestStateCodec,
  fromJsonSchema,
  hostHeaderValidationResponse,
  inputRequired,
  McpServer,
  ResourceTemplate,
} from '@modelcontextprotocol/server';
import { z } from 'zod';
import { tools as exampleTools } from '../../../examples/tools.js';

const text = (words) => ({ type: 'text', text: words });
const image = { type: 'image', data: 'AAAA', mimeType: 'image/png' };
const resource = (uri) => ({ type: 'resource', resource: { uri, mimeType: 'text/plain', text: 'content' } });
const prompt = (...parts) => ({ messages: parts.map((content) => ({ role: 'user', content })) });
const done = { content: [text('state-ok')] };

const states = createRequestStateCodec({ key: randomBytes(32) });
const elicit = (field, type = 'string') =>
  inputRequired.elicit({
    message: `${field}?`,
    requestedSchema: { type: 'object', properties: { [field]: { type } }, required: [field] },
  });
const sample = inputRequired.createMessage({ ...prompt(text('Say something')), maxTokens: 50 });
const roots = inputRequired.listRoots();

/** A tool that asks for each round's inputs in turn. */
function asking(...rounds) {
  return async ({ mcpReq }) => {
    let round = mcpReq.requestState() ?? 0;
    if (Object.keys(rounds[round]).every((key) => mcpReq.inputResponses?.[key])) round++;
    if (round === rounds.length) return done;
    return inputRequired({ inputRequests: rounds[round], requestState: await states.mint(round) });
  };
}

const HANDLERS = {
  test_simple_text: () => ({ content: [text('This is a simple text response for testing.')] }),
  test_image_content: () => ({ content: [image] }),
  test_audio_content: () => ({ content: [{ type: 'audio', data: 'AAAA', mimeType: 'audio/wav' }] }),
  test_embedded_resource: () => ({ content: [resource('test://embedded-resource')] }),
  test_multiple_content_types: () => ({
    content: [text('a'), image, resource('test://mixed-content-resource')],
  }),
  test_error_handling: () => ({ isError: true, content: [text('It failed.')] }),
  async test_tool_with_progress({ mcpReq }) {
    for (const progress of [0, 50, 100]) {
      const params = { progressToken: mcpReq._meta?.progressToken ?? 0, progress, total: 100 };
      await mcpReq.notify({ method: 'notifications/progress', params });
      await sleep(20);
    }
    return done;
  },
  test_logging_tool: () => done,
  test_missing_capability: asking({ sample }),
  test_streaming_elicitation: asking({ user_name: elicit('name') }),
  test_input_required_result_elicitation: asking({ user_name: elicit('name') }),
  test_input_required_result_sampling: asking({ capital_question: sample }),
  test_input_required_result_capabilities: asking({ sample }),
  test_input_required_result_list_roots: asking({ client_roots: roots }),
  test_input_required_result_request_state: asking({ confirm: elicit('ok', 'boolean') }),
  test_input_required_result_tampered_state: asking({ confirm: elicit('ok', 'boolean') }),
  test_input_required_result_multiple_inputs: asking({
    user_name: elicit('name'),
    greeting: sample,
    client_roots: roots,
  }),
  test_input_required_result_multi_round: asking({ step1: elicit('name') }, { step2: elicit('color') }),
  test_trigger_tool_change: () => (handler.notify.toolsChanged(), done),
  test_trigger_prompt_change: () => (handler.notify.promptsChanged(), done),
};

function addPrompts(server) {
  const add = (name, args, respond) =>
    server.registerPrompt(name, { description: name, argsSchema: args && z.object(args) }, respond);
  add('test_simple_prompt', undefined, () => prompt(text('Hello')));
  add('test_prompt_with_image', undefined, () => prompt(image, text('Describe it')));
  add(
    'test_prompt_with_arguments',
    { arg1: completable(z.string(), () => []), arg2: z.string() },
    ({ arg1, arg2 }) => prompt(text(`${arg1} ${arg2}`)),
  );
  add('test_prompt_with_embedded_resource', { resourceUri: z.string() }, ({ resourceUri }) =>
    prompt(resource(resourceUri)),
  );
  add('test_input_required_result_prompt', undefined, ({ mcpReq }) =>
    acceptedContent(mcpReq.inputResponses, 'user_context')
      ? prompt(text('Hello'))
      : inputRequired({ inputRequests: { user_context: elicit('context') } }),
  );
}

function addResources(server) {
  const add = (name, uri, content) =>
    server.registerResource(name, uri, { description: name }, ({ href }) => ({
      contents: [{ uri: href, mimeType: 'text/plain', ...(content ?? { text: href }) }],
    }));
  add('text', 'test://static-text');
  add('binary', 'test://static-binary', { blob: 'AAAA' });
  add('template', new ResourceTemplate('test://template/{id}/data', { list: undefined }));
}

const handler = createMcpHandler(() => {
  const server = new McpServer(
    { name: 'suite', version: '1' },
    { requestState: { verify: states.verify.bind(states) } },
  );
  for (const [name, respond] of Object.entries(HANDLERS))
    server.registerTool(name, { description: name }, respond);
  for (const { name, description, inputSchema } of exampleTools)
    server.registerTool(name, { description, inputSchema: fromJsonSchema(inputSchema) }, () => done);
  addPrompts(server);
  addResources(server);
  return server;
});

export const suiteTools = [
  ...exampleTools,
  ...Object.keys(HANDLERS).map((name) => ({ name, inputSchema: { type: 'object' } })),
];

export const suiteFetch = (request, options) =>
  hostHeaderValidationResponse(request, ['127.0.0.1', 'localhost']) ?? handler.fetch(request, options);
