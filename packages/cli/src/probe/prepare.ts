import {
  asNumber,
  asString,
  dig,
  type JsonObject,
  listAllPages,
  METHOD_NOT_FOUND,
} from 'mcp-headers/internal';
import { warn } from '../io/output.js';
import { type AnnotatedTool, toAnnotatedTool } from '../tools/named-tools.js';
import { Call, correctRequest, message } from './call.js';
import { obstacle } from './grade.js';
import type { ServerReply, WireRequest } from './send.js';

export type Send = (request: WireRequest) => Promise<ServerReply>;

async function sendCorrect(post: Send, request: WireRequest, what: string): Promise<JsonObject | undefined> {
  const reply = await post(request);
  const cause = obstacle(reply);
  if (cause) throw new Error(`a correct ${what} did not get through: ${cause}`);
  return reply.answer;
}

/** Makes sure that correct requests get through, and returns the tools, and the correct call if one is named. */
export async function prepare(
  post: Send,
  name: string | undefined,
  args: JsonObject | undefined,
): Promise<{ tools: AnnotatedTool[]; call?: Call }> {
  const list = async (params: object) => {
    const answer = await sendCorrect(post, correctRequest(message('tools/list', params)), 'tools/list');
    // A server without tools can still be tested on the standard headers.
    if (name === undefined && dig(answer, 'error', 'code') === METHOD_NOT_FOUND) return { tools: [] };
    if (answer?.result) return answer.result;
    throw new Error(
      `a correct tools/list got the error ${asNumber(dig(answer, 'error', 'code'))}; the server may speak only legacy revisions`,
    );
  };
  const { definitions } = await listAllPages('tools', list);
  const tools = definitions.flatMap(
    (each) => toAnnotatedTool(asString(dig(each, 'name')) ?? '', dig(each, 'inputSchema')) ?? [],
  );
  if (name === undefined) return { tools };
  if (!definitions.some((each) => dig(each, 'name') === name))
    throw new Error(`the server lists no tool called "${name}"`);
  const tool = tools.find((each) => each.name === name);
  if (!tool?.isValid)
    throw new Error(`clients drop the tool "${name}" as invalid; run mcp-headers lint on this URL`);
  const call = args ? new Call(tool, args) : Call.simplest(tool);
  const answer = await sendCorrect(post, call.request, 'tools/call');
  if (answer?.error || dig(answer, 'result', 'isError')) {
    warn('the tool answered the correct call with an error; if that is over its arguments, give --args');
  }
  return { tools, call };
}
