import { type Command, forEachChild, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';

/** Stands for whatever the shell would put there. The expansion itself may name a secret. */
export const VARIABLE = '{{variable}}';

export interface ShellCommand {
  readonly offset: number;
  readonly words: string[];
  /** A here-document or here-string. */
  readonly input: string | undefined;
  /** False if a quote or here-document is still open. */
  readonly complete: boolean;
  /** Whether it has, outside quotes, a no-break space, curly quote or long dash from a web page. */
  readonly typeset: boolean;
}

interface Expandable {
  readonly parts?: readonly WordPart[] | undefined;
}

function textOf(word: Expandable, plain: string): string {
  return word.parts?.map(partText).join('') ?? plain;
}

function partText(part: WordPart): string {
  if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') return textOf(part, '');
  return 'value' in part ? part.value : VARIABLE;
}

function isTypeset({ parts, text }: Word): boolean {
  const unquoted = parts?.filter(({ type }) => type === 'Literal').map((part) => part.text) ?? [text];
  return /[\u00a0\u2013\u2014\u2018-\u201d\u202f]/.test(unquoted.join());
}

function inputOf({ redirects }: Command): string | undefined {
  for (const redirect of redirects) {
    if (redirect.type === 'HereDoc') return textOf(redirect.body, redirect.body.text);
    if (redirect.type === 'HereString' && redirect.target)
      return textOf(redirect.target, redirect.target.value);
  }
  return undefined;
}

/** The curl commands in a piece of bash. Nothing is run or expanded. */
export function curlCommands(source: string): ShellCommand[] {
  const script = parse(source);
  const firstError = script.errors?.[0]?.pos ?? Number.POSITIVE_INFINITY;
  const commands: ShellCommand[] = [];
  const visit = (node: SyntaxNode): void => {
    if (node.type !== 'Command') return forEachChild(node, visit);
    if (!node.name || !/^curl(?:\.exe)?(?:$|\s)/i.test(node.name.value)) return;
    const words = [node.name, ...node.args.filter((word) => word.type === 'Word')];
    commands.push({
      offset: node.pos,
      words: node.args.map((word) => (word.type === 'Word' ? textOf(word, word.value) : VARIABLE)),
      input: inputOf(node),
      typeset: words.some(isTypeset),
      // An error further on is in the prose or the output below the command.
      complete:
        firstError >= node.end && node.redirects.every((each) => each.type !== 'HereDoc' || each.closing),
    });
  };
  visit(script);
  return commands;
}
