import { type JsonObject, VERSION_KEY } from 'mcp-headers/internal';
import { annotationCases } from './argument-cases.js';
import { Call, correctRequest, message } from './call.js';
import type { WireRequest } from './send.js';
import {
  asLegacy,
  base64,
  commonVariants,
  LEGACY_VERSION,
  named,
  type ProbeCase,
  replacer,
  withMember,
  wrap,
} from './variants.js';

const NO_SUCH_NAME = 'mcp-headers-no-such-näme';

function withVersion(request: WireRequest, version: unknown): WireRequest {
  const message = JSON.parse(request.body) as { params: { _meta: JsonObject } };
  message.params._meta[VERSION_KEY] = version;
  return { ...request, body: JSON.stringify(message) };
}

/** They run nothing: each body is a `tools/list`, or names something that does not exist. */
export function standardCases(): ProbeCase[] {
  const request = correctRequest(message('tools/list', {}));
  const lying = replacer(request, 'Mcp-Method')('prompts/list');
  const absent = correctRequest(message('tools/call', { name: NO_SUCH_NAME, arguments: {} }));
  const absentResource = correctRequest(message('resources/read', { uri: `mcp-headers:///${NO_SUCH_NAME}` }));
  const absentPrompt = correctRequest(message('prompts/get', { name: NO_SUCH_NAME }));
  const naming = replacer(absent, 'Mcp-Name');
  return [
    ...named('MCP-Protocol-Version', [
      ...commonVariants(request, 'MCP-Protocol-Version', LEGACY_VERSION),
      ['an older version in _meta', withVersion(request, LEGACY_VERSION)],
      ['no version in _meta', withVersion(request, undefined)],
      ['no _meta', { ...request, body: asLegacy(request, []).body }],
    ]),
    ...named('Mcp-Method', [
      ...commonVariants(request, 'Mcp-Method', 'prompts/list'),
      ['different on a legacy request', asLegacy(request, lying.headers)],
      ['on a legacy batch', { ...asLegacy(request, lying.headers), body: `[${asLegacy(request, []).body}]` }],
      ['different on a PUT', { ...lying, method: 'PUT' }, 'choice'],
      ['key repeated in the body', withMember(request, 'method', '"method":"prompts/list"')],
      ['key also in another letter case', withMember(request, 'params', '"Method":"prompts/list"')],
    ]),
    ...named('Mcp-Name', [
      ['on a method that has no name', replacer(request, 'Mcp-Name')('probe'), 'choice'],
    ]),
    ...named('Mcp-Name of nothing', [
      ['tool, in Base64', absent],
      ['resource, in Base64', absentResource],
      ['prompt, in Base64', absentPrompt],
      ['tool, missing', naming()],
      ['tool, different', naming('mcp-headers-other')],
      ['resource, different', replacer(absentResource, 'Mcp-Name')('mcp-headers:///other')],
      ['prompt, different', replacer(absentPrompt, 'Mcp-Name')('mcp-headers-other')],
      ['broken Base64', naming(wrap('!'))],
      ['Base64 of bytes that are not UTF-8', naming(wrap(base64(NO_SUCH_NAME, 'latin1')))],
      ['different on a legacy request', asLegacy(absent, naming('mcp-headers-other').headers)],
      ['key also in another letter case', withMember(absent, 'arguments', '"Name":"mcp-headers-other"')],
    ]),
    ...named('body', [
      ['not JSON', { ...request, body: request.body.slice(0, -1) }, 'choice'],
      ['a batch', { ...request, body: `[${request.body}]` }, 'choice'],
      ['params also with a long s', withMember(request, 'params', '"paramſ":{}')],
      ['__proto__ in params', withMember(request, '_meta', '"__proto__":{}')],
    ]),
  ];
}

/** Every body here calls the one tool. */
export function callCases(call: Call): ProbeCase[] {
  const { request, tool } = call;
  const withMethod = replacer(request, 'Mcp-Method');
  const undeclared = replacer(request, 'Mcp-Param-Mcp-Headers-Probe');
  return [
    ...named('Mcp-Method', [
      ['missing on a call', withMethod()],
      ['a listing on a call', withMethod('tools/list')],
    ]),
    ...named('Mcp-Name', [
      ...commonVariants(request, 'Mcp-Name', 'mcp-headers-no-such-tool'),
      [
        'different on a legacy request',
        asLegacy(request, replacer(request, 'Mcp-Name')('mcp-headers-no-such-tool').headers),
      ],
    ]),
    ...named('undeclared Mcp-Param', [
      ['plain', undeclared('probe')],
      ['malformed Base64', undeclared(wrap('!')), 'choice'],
    ]),
    ...tool.annotations.flatMap((annotation) => annotationCases(call, annotation)),
  ];
}
