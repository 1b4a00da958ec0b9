import { type Annotation, buildHeaders } from 'mcp-headers';
import {
  dig,
  FIRST_MODERN_VERSION,
  isMirrorable,
  isObject,
  type JsonObject,
  schemaKeys,
  VERSION_KEY,
} from 'mcp-headers/internal';
import { conceal, isSensitive } from '../report/conceal.js';
import type { AnnotatedTool } from '../tools/named-tools.js';
import { sampleValue } from './sample-value.js';
import type { WireRequest } from './send.js';
import manifest from '../../../../package.json' with { type: 'json' };

const _meta = {
  [VERSION_KEY]: FIRST_MODERN_VERSION,
  'io.modelcontextprotocol/clientInfo': { name: manifest.name, version: manifest.version },
  'io.modelcontextprotocol/clientCapabilities': {},
};

export function message(method: string, params: object): object {
  return { jsonrpc: '2.0', id: 1, method, params: { ...params, _meta } };
}

export function correctRequest(body: object, tool?: AnnotatedTool): WireRequest {
  return { headers: Object.entries(buildHeaders(body, tool)), body: JSON.stringify(body) };
}

/** A tool and the arguments of a correct call of it. */
export class Call {
  readonly tool: AnnotatedTool;
  readonly args: JsonObject;

  constructor(tool: AnnotatedTool, args: JsonObject) {
    this.tool = tool;
    this.args = args;
  }

  /** The required and the mirrored arguments, with the simplest values, or with those of `source` that may be printed. */
  static simplest(tool: AnnotatedTool, source?: JsonObject): Call {
    const args = sampleValue(tool.inputSchema, tool.inputSchema);
    return tool.annotations.reduce(
      (call, annotation) => {
        const given = dig(source, ...annotation.path);
        const isSecret = isSensitive(
          annotation.header,
          ['params', 'arguments', ...annotation.path],
          tool.inputSchema,
        );
        const value =
          !source || (isSecret && isMirrorable(given))
            ? call.argument(annotation)
            : conceal([], given, false).value;
        return value === undefined && dig(call.args, ...annotation.path) === undefined
          ? call
          : call.with(annotation, value);
      },
      new Call(tool, isObject(args) ? args : {}),
    );
  }

  get message(): object {
    return message('tools/call', { name: this.tool.name, arguments: this.args });
  }

  get request(): WireRequest {
    return correctRequest(this.message, this.tool);
  }

  /** The argument, or a value that would fit if the call has none. */
  argument({ path }: Annotation): unknown {
    return dig(this.args, ...path) ?? this.sampleAt(path);
  }

  with({ path }: Annotation, value: unknown): Call {
    const replace = (parent: unknown, depth: number): unknown => {
      const key = path[depth];
      if (key === undefined) return value;
      const object = isObject(parent) ? parent : this.sampleAt(path.slice(0, depth));
      return { ...(isObject(object) && object), [key]: replace(dig(object, key), depth + 1) };
    };
    return new Call(this.tool, replace(this.args, 0) as JsonObject);
  }

  private sampleAt(path: readonly string[]): unknown {
    return sampleValue(dig(this.tool.inputSchema, ...schemaKeys(path)), this.tool.inputSchema);
  }
}
