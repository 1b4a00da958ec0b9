// An indented fence may be inside a description.
const FENCE_LINE = /^(```.*)/m;
const SCHEMA_KEY = /(?:input_?schema|properties|x-mcp-header)["']?:/i;

/** Lines at the top that are neither a key nor the start of anything else in YAML. */
const TITLE = /^(?:(?:[^\s:{["'%&!?|>*-](?:[^:\n]|:(?=\S)){0,200}|[=-]{4,200}\r?|[ \t\r]{0,200})\n){1,100}/;

/** Keeps line ends and fences, and so every position. */
function blank(text: string): string {
  return text.replace(/^```|[^\r\n]/gm, (found) => (found === '```' ? found : ' '));
}

/** Of a Markdown text, keeps only the parts between fences that show a schema. */
export function withoutProse(text: string): string {
  const parts = text.split(FENCE_LINE);
  return parts.length === 1
    ? text
    : parts.map((part) => (SCHEMA_KEY.test(part) ? part : blank(part))).join('');
}

export function withoutTitle(yaml: string): string {
  return yaml.replace(TITLE, blank);
}
