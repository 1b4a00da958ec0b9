import assert from 'node:assert/strict';
import { isUtf8 } from 'node:buffer';
import { parse, type ValueNode } from '@humanwhocodes/momoa';
import { createValidator, decodeHeaderValue, validateRequest } from 'mcp-headers';
import type { Target } from './fuzz.js';

const wrap = (text: string) => `=?base64?${Buffer.from(text).toString('base64')}?=`;

/** The same rules, written with Node's own functions. */
function referenceDecode(raw: string): string | undefined {
  if (/[^\t -~]/.test(raw)) return undefined;
  const payload = /^=\?base64\?(.*)\?=$/.exec(raw.trim())?.[1];
  if (payload === undefined) return raw.trim();
  const bytes = Buffer.from(payload, 'base64');
  return bytes.toString('base64') === payload && isUtf8(bytes) ? bytes.toString() : undefined;
}

export const decoder: Target = {
  seeds: ['us-west1', ...['', 'a', 'ab', 'abc', 'Zürich', '東京 🌍', '\uFEFFx'].map(wrap)],
  run(raw) {
    const decoded = decodeHeaderValue(raw);
    assert.equal(decoded.ok ? decoded.value : undefined, referenceDecode(raw));
  },
};

const VERSION = ['params', '_meta', 'io.modelcontextprotocol/protocolVersion'];
const PATHS = [['method'], VERSION, ['params', 'name'], ['params', 'arguments', 'region']];
const tool = {
  name: 't',
  inputSchema: { properties: { region: { type: 'string', 'x-mcp-header': 'Region' } } },
};

function isAmbiguous(node: ValueNode, [key, ...rest]: string[]): boolean {
  if (node.type !== 'Object' || key === undefined) return false;
  const names = node.members.map(({ name }) => ('value' in name ? name.value : ''));
  const inAnyCase = new RegExp(`^${key.replaceAll('.', '\\.')}$`, 'iu');
  const readings = names.filter((name) => inAnyCase.test(name) || name === '__proto__');
  if (readings.length > 1 || readings.some((name) => name !== key)) return true;
  const member = node.members[names.indexOf(key)];
  return member !== undefined && isAmbiguous(member.value, rest);
}

const validate = createValidator([tool]);
const TRUE_OF_THE_SEEDS = {
  'MCP-Protocol-Version': '2026-07-28',
  'Mcp-Method': 'tools/call',
  'Mcp-Name': 't',
  'Mcp-Param-Region': 'us',
};

const call = (args: string) =>
  `{"id":1,"method":"tools/call","params":{"name":"t","arguments":{${args}},"_meta":{"${VERSION[2]}":"2026-07-28"}}}`;

export const repeatedKeys: Target = {
  seeds: [
    '"region":"us","a":"\\"region\\":\\\\","b":1',
    '"regio":"eu","region":"us","n":1e9,"m":0',
    '"x":[{"region":1,"y":["]","}"]},[[[{"z":"\\\\"}]]]],"region":"us","x":{"region":2}',
    `"rows":[${'{"k":["v",1]},'.repeat(120)}0],"\\u0072egion":"eu","s":"${'a\\"'.repeat(600)}","region":"us"`,
  ].map(call),
  run(text) {
    const verdict = validateRequest({}, text, tool);
    const rules = verdict.ok ? [] : verdict.problems.map(({ rule }) => rule);
    if (!rules.some((rule) => rule.startsWith('header-') || rule === 'body-ambiguous')) return;
    const { method, params } = JSON.parse(text) as { method?: unknown; params?: { name?: unknown } };
    if (method !== 'tools/call' || params?.name !== 't') return;
    const { body } = parse(text);
    const expected = PATHS.some((path) => isAmbiguous(body, path));
    assert.equal(rules.includes('body-ambiguous'), expected);
    // With true headers it takes the shortcuts.
    if (expected) assert.equal(validate(TRUE_OF_THE_SEEDS, text).ok, false);
  },
};
