import { existsSync } from 'node:fs';

export const HIDDEN = '***';

/** A server's URL may have a token anywhere in its path, so only the usual words are shown. */
const USUAL_SEGMENT = /^(?:|mcp|sse|api|v\d{1,2}|rpc|http|stream|messages?|servers?)$/i;
const MIN_SECRET_LENGTH = 4;
const SECRET_START = 12;

/** A URI without its credentials, query values and fragment. Other text stays as it is. */
export function maskUri(text: string): string {
  if (!text.includes(':') && !text.startsWith('/')) return text;
  const [, scheme, rest = ''] = /^(.{0,100}?:\/\/|[a-z][\w+.-]{0,30}:(?=\S+$)|\/)(.*)$/is.exec(text) ?? [];
  if (scheme === undefined) return text;
  const [authority = ''] = rest.split(/[/?#;]/, 1);
  // A password may hold any character, and a text that was cut short may end before the "@".
  const hasLogin =
    authority.includes('@') ||
    /^[^[]*:(?!\d{1,5}$)/.test(authority) ||
    (authority.includes(':') && rest.includes('@'));
  const afterLogin = rest.includes('@') ? rest.slice(rest.lastIndexOf('@')) : '';
  const isLoginShown = !hasLogin || scheme === '/' || (!scheme.endsWith('//') && !afterLogin);
  const [path = '', ...parameters] = (isLoginShown ? rest : HIDDEN + afterLogin).split(/(?=[?#;&])/);
  const maskValue = (parameter: string) =>
    (/^.[\w.[\]-]{0,40}=/.exec(parameter)?.[0] ?? parameter[0]) + HIDDEN;
  return scheme + path + parameters.slice(0, 50).map(maskValue).join('');
}

export function urlLabel({ origin, pathname }: URL): string {
  return origin + pathname.replace(/[^/]+/g, (segment) => (USUAL_SEGMENT.test(segment) ? segment : HIDDEN));
}

/** Also finds a secret that whoever wrote the text has cut short. */
function withoutSecret(text: string, secret: string): string {
  const start = secret.slice(0, SECRET_START);
  let rest = text;
  let clean = '';
  for (let at = rest.indexOf(start); at >= 0; at = rest.indexOf(start)) {
    let length = start.length;
    while (length < secret.length && rest[at + length] === secret[length]) length++;
    clean += rest.slice(0, at) + HIDDEN;
    rest = rest.slice(at + length);
  }
  return clean + rest;
}

/** Text that a server, a library or the system wrote, without the given secrets and those of any URI in it. */
export function redact(text: string, secrets: Iterable<string>): string {
  const longestFirst = [...secrets]
    .filter((secret) => secret.length >= MIN_SECRET_LENGTH)
    .sort((a, b) => b.length - a.length);
  return longestFirst
    .reduce(withoutSecret, text)
    .replace(/[a-z][\w+.-]{0,30}:\/\/[^\s"']*[^\s"':,)]/gi, maskUri);
}

export function secretsOfHeader(value: string): string[] {
  return [value.trim(), ...value.split(/[\s;=,]/)];
}

function secretsOfUrl(word: string): string[] {
  if (!URL.canParse(word)) return [word.slice(word.indexOf('//') + 2)];
  const url = new URL(word);
  const login = [url.username, url.password].map(
    (part) => new URLSearchParams(`a=${part.replaceAll('+', '%2B')}`).get('a') ?? '',
  );
  return [
    ...login,
    Buffer.from(login.join(':')).toString('base64'),
    ...url.pathname.split('/').filter((segment) => !USUAL_SEGMENT.test(segment)),
    ...url.searchParams.values(),
  ];
}

/** Whatever on a command line may be a credential, also where it was mistyped or lost its quotes. */
export function secretsOfCommandLine(words: readonly string[]): string[] {
  let isAfterHeader = false;
  return words.flatMap((word) => {
    const [, option = '', value = ''] = /^(--[\w-]+=?|-\w|)(.*)$/s.exec(word) ?? [];
    if (option) isAfterHeader = /^-(?:H|-head|-auth|-token|-key|-api|-arg|-bearer|-passw|u)/.test(option);
    if (value === '' || existsSync(value)) return [];
    if (/^\w+:\/\//.test(value)) return secretsOfUrl(value);
    const headerValue = /^[\w-]{2,}:(?![\d\\]+$)(.*)/s.exec(value)?.[1];
    if (headerValue !== undefined) return secretsOfHeader(headerValue);
    if (
      isAfterHeader ||
      /^-\w$/.test(option) ||
      /^--(?!format|legacy|ignore|map|tools?=|against|listen|unknown-tool).*=$/.test(option)
    )
      return secretsOfHeader(value);
    // A URL without its scheme.
    return /^[^*[{]*(?:\?\w+=|:.*@)/.test(value) ? secretsOfUrl(`http://${value}`) : [];
  });
}

let ownSecrets: string[] | undefined;

/** Every error that this process prints goes through here. */
export function withoutOwnSecrets(text: string): string {
  return redact(text, (ownSecrets ??= secretsOfCommandLine(process.argv.slice(2))));
}
