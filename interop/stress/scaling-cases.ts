import {
  buildHeaders,
  createValidator,
  decodeHeaderValue,
  defineTool,
  encodeHeaderValue,
  extractHeaders,
  parseHeaderAnnotations,
  validateRequest,
} from 'mcp-headers';

const list = <Item>(length: number, item: (at: number) => Item) =>
  Array.from({ length }, (_, at) => item(at));
const joined = (length: number, item: (at: number) => string, separator = ',') =>
  list(length, item).join(separator);
const marked = (name: string, type = 'string') => ({ type, 'x-mcp-header': name });
const members = (length: number, value: (at: number) => unknown) =>
  Object.fromEntries(list(length, (at) => [`p${at}`, value(at)]));

const META = '"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28"}';
const call = (args: string, id = '1') =>
  `{"id":${id},"method":"tools/call","params":{"name":"t","arguments":{${args}},${META}}}`;
const STANDARD = ['MCP-Protocol-Version', '2026-07-28', 'Mcp-Method', 'tools/call', 'Mcp-Name', 't'];
const wideTool = (size: number) => ({
  name: 't',
  inputSchema: { properties: members(size, (at) => marked(`P${at}`)) },
});

export const TOOL = wideTool(1);

function validating(headers: string[], body: string, tool = TOOL) {
  return () => JSON.stringify(validateRequest([...STANDARD, ...headers], body, tool));
}

const header = (value: string, argument = '"a"') =>
  validating(['Mcp-Param-P0', value], call(`"p0":${argument}`));
const scanning = (schema: object) => () => parseHeaderAnnotations(schema);

/** Each prepares a task of size `n`, which is 10,000 and then 100,000. */
export const CORE_CASES: Record<string, (n: number) => () => unknown> = {
  'undeclared headers': (n) => validating(list(n, (at) => [`Mcp-Param-X${at}`, 'a']).flat(), call('')),
  'one header repeated': (n) => validating(list(n, () => ['Mcp-Param-P0', 'a']).flat(), call('')),
  'a snapshot of many headers': (n) => {
    const lines = list(n, (at) => [`Mcp-Param-X${at}`, '=?base64?!?=']);
    return () => extractHeaders(lines);
  },
  'annotations, all missing': (n) => validating([], call(joined(n, (at) => `"p${at}":"a"`)), wideTool(n)),
  'annotations, all repeated': (n) =>
    validating([], call(joined(n, (at) => `"p${at}":1,"p${at}":2`)), wideTool(n)),
  'annotations, built and checked': (n) => {
    const [tool, body] = [wideTool(n), call(joined(n, (at) => `"p${at}":"é"`))];
    return () => createValidator([tool])(buildHeaders(body, tool), body);
  },
  'annotations, defined by path': (n) => {
    const inputSchema = { properties: members(n / 10, () => ({ type: 'string' })) };
    const headers = members(n / 10, (at) => `P${at}`) as Record<string, string>;
    return () => defineTool({ name: 't', inputSchema, headers });
  },
  'annotations, all duplicates': (n) => scanning({ properties: members(n, () => marked('Same')) }),
  'keys in another letter case': (n) => validating([], call(joined(n, (at) => `"P${at}":1`)), wideTool(n)),
  'numerals that round': (n) =>
    validating([], call(joined(n, (at) => `"p${at}":1.00000000000000000001`)), wideTool(n)),
  'a long header': (n) => header('a'.repeat(n * 100)),
  'spaces in a header': (n) => header(`a${' '.repeat(n * 100)}b${' '.repeat(n * 100)}`),
  'digits in a header': (n) => header(`${'0'.repeat(n * 50)}1.${'0'.repeat(n * 50)}1`, '1'),
  'commas in the version': (n) => () => validateRequest(['MCP-Protocol-Version', ' ,'.repeat(n * 10)], '{}'),
  'long Base64': (n) => () => decodeHeaderValue(encodeHeaderValue('é '.repeat(n * 30))),
  'backslashes in the body': (n) => header('a', `"${'\\\\'.repeat(n * 50)}"`),
  'escaped quotes in the body': (n) => header('a', `["${'\\"'.repeat(n * 50)}"]`),
  'keys in one object': (n) => validating([], call(joined(n, (at) => `"k\\u0041${at}":1`))),
  'nesting in the body': (n) => header('a', '[{"a":'.repeat(n) + '1' + '}]'.repeat(n)),
  'nesting with strings': (n) =>
    header('a', `[${`"${'a'.repeat(98)}",`.repeat(10)}`.repeat(n / 10) + '1' + ']'.repeat(n / 10)),
  'nesting with numbers': (n) => header('a', `[${'1,'.repeat(50)}`.repeat(n) + '1' + ']'.repeat(n)),
  'nesting in the id': (n) => validating([], call('"p0":1', '['.repeat(n) + ']'.repeat(n))),
  'nesting in a schema': (n) => scanning(JSON.parse('{"not":'.repeat(n) + '{}' + '}'.repeat(n)) as object),
  'a loop of $ref': (n) =>
    scanning({ $ref: '#/x/p0', x: members(n, (at) => ({ $ref: `#/x/p${(at + 1) % n}` })) }),
};

const HEAD = 'POST /mcp HTTP/1.1\r\nMcp-Method: tools/call\r\nMcp-Name: t\r\n';
const CURL = "curl http://a/mcp -H 'Mcp-Method: tools/call'";
const TRACE = '=> Send header, 20 bytes (0x14)\n0000: POST /mcp HTTP/1.1\n';
const json = JSON.stringify;

/** Each gives a command and the file for it. */
export const CLI_CASES: Record<string, (n: number) => ['check' | 'lint', string]> = {
  'header lines': (n) => [
    'check',
    `${HEAD}${joined(n, (at) => `Mcp-Param-X${at}: a\r\n`, '')}\r\n${call('"p0":1')}`,
  ],
  'indented header lines': (n) => ['check', `${HEAD}${' a\r\n'.repeat(n * 10)}\r\n${call('')}`],
  'blank lines': (n) => ['check', `${HEAD}${'\r\n'.repeat(n * 30)}${call('')}`],
  'a run of spaces': (n) => [
    'check',
    `${HEAD}Mcp-Param-P0: a${' '.repeat(n * 30)}b\r\n\r\n${' '.repeat(n * 30)}${call('"p0":"a"')}`,
  ],
  'one-byte chunks': (n) => [
    'check',
    `${HEAD}Transfer-Encoding: chunked\r\n\r\n${'1\r\n \r\n'.repeat(n * 10)}0\r\n\r\n`,
  ],
  'lengths that are all too long': (n) => ['check', `${HEAD}Content-Length: 999999\r\n\r\n{}\r\n`.repeat(n)],
  'chunks that are all too long': (n) => [
    'check',
    `${HEAD}Transfer-Encoding: chunked\r\n\r\nfffff\r\n{}\r\n`.repeat(n),
  ],
  'request lines alone': (n) => ['check', 'POST /mcp HTTP/1.1\n'.repeat(n)],
  'method names on one line': (n) => ['check', `${HEAD}\r\n${'POST /'.repeat(n * 3)}`],
  'curl options': (n) => ['check', `${CURL}${' -H a:b \\\n'.repeat(n)} -d {}`],
  'curl commands with an open quote': (n) => ['check', `${CURL} -d '{\n{"a":1}\n`.repeat(n / 10)],
  'nesting in a curl command': (n) => ['check', `${CURL} -d "${'$('.repeat(n)}${')'.repeat(n)}"`],
  'backslashes in a curl command': (n) => ['check', `${CURL} -d ${'\\\\'.repeat(n * 10)}`],
  'bodies on one curl -v line': (n) => [
    'check',
    `> POST /mcp HTTP/1.1\n> Mcp-Method: a\n>\n${'{}x '.repeat(n)}`,
  ],
  'prefixed lines': (n) => [
    'check',
    `${HEAD}${'\r\n'.repeat(n * 3)}`.replace(/^(?!\n)/gm, '\u001b[36mweb-1 | \u001b[0m'),
  ],
  'unfinished colour codes': (n) => ['check', `\u001b[1m${HEAD}\r\n${`\u001b[${'1;'.repeat(20)}`.repeat(n)}`],
  'trace blocks': (n) => ['check', TRACE + '=> Send data, 1 bytes (0x1)\n0000: a\n'.repeat(n)],
  'nesting in a record': (n) => [
    'check',
    `{"headers":{"mcp-method":"a"},"body":${'['.repeat(n * 10)}${']'.repeat(n * 10)}}`,
  ],
  'broken records': (n) => ['check', '{"headers":{}}\n' + '{"headers":\n'.repeat(n)],
  'braces on one line': (n) => ['check', `{"headers":{}}\nx ${'{"a" '.repeat(n)}\n${'{"a":x} '.repeat(n)}`],
  'keys in a record': (n) => [
    'check',
    json({
      ...members(n, () => 'a'),
      ...Object.fromEntries(list(n, (at) => [`mcp_param_p${at}`, 'a'])),
      body: call(''),
    }),
  ],
  'records in a record': (n) => [
    'check',
    json({ spans: list(n / 10, () => ({ log: json({ mcp_method: 'a' }) })) }),
  ],
  'blocks of headers': (n) => [
    'check',
    `Mcp-Method: a\nand\n${call('')}\n`.repeat(n / 10) + 'Mcp-Param-A: b\nand\n'.repeat(n / 10),
  ],
  'one block of headers': (n) => [
    'check',
    `Mcp-Method: a\nand\n${joined(n, (at) => `Mcp-Param-X${at}: a\n`, '')}`,
  ],
  'comments and labels in a body': (n) => [
    'check',
    `${HEAD}\r\n${'Body:\n'.repeat(n)}${HEAD}\r\n{${'/* " '.repeat(n)}}`,
  ],
  'pairs on one line': (n) => ['check', `mcp_method=a ${'a="\\ '.repeat(n)}\n${'curl a'.repeat(n)}`],
  'a long URI': (n) => [
    'check',
    json({
      headers: { 'Mcp-Method': 'resources/read', 'Mcp-Name': `a://${':@?a=b'.repeat(n)}` },
      body: { method: 'resources/read', params: { uri: `b://${'&a='.repeat(n)}` } },
    }),
  ],
  'arguments in a refused call': (n) => [
    'check',
    `${HEAD}\r\n${call(joined(n, (at) => `"k${at}":"value${at}"`))}\nHTTP/1.1 400 No\n\n${json({ id: 1, error: { code: -32020, message: 'value1 '.repeat(n) } })}`,
  ],
  'invalid annotations': (n) => ['lint', json({ properties: members(n, () => marked('a b', 'number')) })],
  'a long annotation': (n) => [
    'lint',
    json({ properties: { [' '.repeat(n * 10)]: marked('a_'.repeat(n * 10)) } }),
  ],
  'keys in YAML': (n) => [
    'lint',
    `properties:\n${joined(n / 2, (at) => `  p${at}: { x-mcp-header: 1 }\n`, '')}`,
  ],
  'aliases in YAML': (n) => [
    'lint',
    `a: &a { x-mcp-header: 1 }\nproperties:\n${joined(n / 20, (at) => `  p${at}: *a\n`, '')}`,
  ],
  'aliases inside anchors': (n) => [
    'lint',
    `a: &a 1\nproperties:\n${joined(n / 40, (at) => `  p${at}: &p${at} [*a]\n  q${at}: *p${at}\n`, '')}`,
  ],
  'nesting in a tool file': (n) => ['lint', '{"properties":{"a":'.repeat(n) + '{}' + '}}'.repeat(n)],
  'nesting in YAML': (n) => ['lint', `properties: ${'['.repeat(n)}${']'.repeat(n)}`],
  'events in a tool file': (n) => ['lint', `data: ${json(TOOL)}\n\n`.repeat(n)],
};
