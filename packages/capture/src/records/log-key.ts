import type { KeyMap } from '../exchange.js';

const GAP = '[^a-z0-9]?';
const MIRRORED = new RegExp(
  `(?:^|[^a-z]|http|header|request)mcp${GAP}(?:((?:protocol${GAP})?version)|(method|name)|param(?!s|eter)${GAP}(.+))$`,
);
const OF_THE_RESPONSE =
  /(?:^|[^a-z])(?:res|resp|response|reply|sent.http|upstream.http|downstream|origin(?=_))(?:[^a-z]|$)/;
const OF_THE_REQUEST = /(?:^|[^a-z])(?:req|request)[^a-z]/;

const ROLES = [
  ['status', /(?:^|[^a-z])(?:status(?:.code)?|response.code)$/],
  ['headers', /headers?$/],
  ['body', /(?:body|payload|post.data)$/],
  ['method', /(?:^|(?:http|req|request).)(?:method|verb)$|^request$/],
  ['target', /(?:^|[^a-z])(?:url|uri|path)$/],
  ['direction', /^(?:type|kind|dir|direction|event|phase)$/],
] as const;

const MAX_CHILDREN_REMEMBERED = 10_000;

interface Context {
  readonly keyMap: KeyMap;
  remembered: number;
}

/** The same for each spelling of a header's name, whatever a log did to its letter case and separators. */
export function squash(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9]/g, '');
}

function headerIn(words: string): string | undefined {
  const [, version, standard, param] = MIRRORED.exec(words) ?? [];
  if (version) return 'mcp-protocol-version';
  return standard ? `mcp-${standard}` : param && `mcp-param-${param.replace(/[^a-z0-9]/g, '-')}`;
}

/** What a place in a log's records holds, judged by the keys that lead to it. Every record has the same few. */
export class LogKey {
  /** The keys in lower case, with `.` between them and `-` between the words of one in camel case. */
  readonly words: string;
  readonly role: (typeof ROLES)[number][0] | 'header' | undefined;
  readonly header: string;
  readonly isOfResponse: boolean;
  /** Whether the user named it. */
  readonly isMapped: boolean;
  readonly parent: LogKey | undefined;
  private readonly path: string;
  private readonly context: Context;
  private readonly children = new Map<string, LogKey>();

  private constructor(context: Context, path: string, parent?: LogKey) {
    this.context = context;
    this.path = path;
    this.parent = parent;
    const words = (this.words = path
      .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=MCP|HTTP)(?=[A-Z][a-z])/g, '-')
      .toLowerCase());
    const mapped = [...context.keyMap].find(([key]) =>
      `.${path}`.toLowerCase().endsWith(`.${key.toLowerCase()}`),
    )?.[1];
    this.isMapped = mapped !== undefined;
    // The name of a parameter may be any word, and what follows "request" is the request's.
    const prefix = words.replace(/mcp.?param.*/, '');
    this.isOfResponse = !mapped && OF_THE_RESPONSE.test(prefix.split(OF_THE_REQUEST).at(-1) as string);
    this.header = (mapped === 'body' ? '' : (mapped ?? headerIn(words))) || '';
    if (mapped === 'body') this.role = mapped;
    else this.role = this.header ? 'header' : ROLES.find(([, pattern]) => pattern.test(words))?.[0];
  }

  static root(keyMap: KeyMap): LogKey {
    return new LogKey({ keyMap, remembered: 0 }, '');
  }

  child(key: string): LogKey {
    let child = this.children.get(key);
    if (child) return child;
    child = new LogKey(this.context, `${this.path && `${this.path}.`}${key}`.slice(-300), this);
    if (key.length < 300 && this.context.remembered++ < MAX_CHILDREN_REMEMBERED)
      this.children.set(key, child);
    return child;
  }
}
