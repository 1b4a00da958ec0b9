// node --import tsx examples/stdio-server.ts
import { createInterface } from 'node:readline';
import { createValidator, NOT_MIRRORED, parseBody } from 'mcp-headers';
import { answer, type Message } from './answer.js';
import { tools } from './tools.js';

const validate = createValidator(tools);

for await (const line of createInterface({ input: process.stdin })) {
  const body = parseBody(line);
  // Code that serves both transports passes the request's headers here when it has some.
  const verdict = validate(NOT_MIRRORED, body);
  const response = verdict.ok ? answer((body.message ?? {}) as Message)[1] : verdict.response;
  if (response) console.log(JSON.stringify(response));
}
