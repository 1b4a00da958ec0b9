/** nginx drops a header with any other name, unless it is configured not to. */
export function survivesNginx(header: string): boolean {
  return /^[a-z0-9-]+$/i.test(header);
}

/** The variable that holds a header, without `$`. Undefined if no variable can have that name. */
export function nginxVariable(header: string): string | undefined {
  return /^[\w-]+$/.test(header) ? `http_${header.toLowerCase().replaceAll('-', '_')}` : undefined;
}
