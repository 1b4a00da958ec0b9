import { urlLabel } from './secrets.js';

const HEADER_LINE = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([\t -~]*)$/;

export type HeaderPairs = [name: string, value: string][];

/** A server that the user named, with the headers that get a request through to it. */
export interface LiveTarget {
  readonly url: URL;
  readonly headers: HeaderPairs;
  /** The URL without the parts that may hold a credential. */
  readonly label: string;
}

export function isUrl(input: string): boolean {
  return /^https?:\/\//i.test(input);
}

export function liveTarget(input: string, headerOptions: readonly string[] = []): LiveTarget {
  // Neither message quotes its input, which may be a credential.
  if (!isUrl(input) || !URL.canParse(input))
    throw new Error('the URL must be valid and start with http:// or https://');
  const headers: HeaderPairs = headerOptions.map((line) => {
    const [, name, value] = HEADER_LINE.exec(line) ?? [];
    if (name === undefined || !value)
      throw new Error("--header takes 'Name: value', as one word in quotes, in printable ASCII");
    return [name, value];
  });
  const url = new URL(input);
  if (url.username || url.password) {
    const login = decodeURIComponent(`${url.username}:${url.password}`);
    headers.push(['Authorization', `Basic ${Buffer.from(login).toString('base64')}`]);
    url.username = url.password = '';
  }
  return { url, headers, label: urlLabel(url) };
}
