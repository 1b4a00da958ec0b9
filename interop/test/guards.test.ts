import assert from 'node:assert/strict';
import { connect } from 'node:http2';
import { Readable } from 'node:stream';
import { createAdaptorServer } from '@hono/node-server';
import { Client, StreamableHTTPClientTransport } from '@modelcontextprotocol/client';
import { StdioClientTransport } from '@modelcontextprotocol/client/stdio';
import { toNodeHandler } from '@modelcontextprotocol/node';
import { Hono } from 'hono';
import * as onFetch from 'mcp-headers/fetch';
import * as onNode from 'mcp-headers/node';
import { test } from 'uvu';
import { tools } from '../../examples/tools.js';
import { sdkHandler } from '../../packages/cli/test/support/sdk-server.js';
import { bodyOf, outcomeOf } from '../../packages/core/test/support/run-vectors.js';
import { closeServers, listen } from '../../packages/core/test/support/sockets.js';
import { readVectors } from '../../packages/core/test/support/vectors.js';
import { sendLines, sendLinesHttp2 } from '../../packages/node-adapter/test/support/send-lines.js';
import { STACKS } from '../../packages/node-adapter/test/support/stacks.js';

test.after.each(closeServers);

function honoServer(options, handler) {
  const guarded = onFetch.withMcpHeaders(handler, options);
  const app = new Hono().all('/mcp', (c) => guarded(c.req.raw));
  return createAdaptorServer({ fetch: app.fetch, overrideGlobalObjects: false });
}

const FRAMINGS = {
  'application/json': (outcome) => JSON.stringify(outcome),
  'text/event-stream': (outcome) => `data: ${JSON.stringify(outcome)}\n\n`,
};

/** A guarded server whose handler answers with the verdict that it was given. */
function echoServer(stack, options, type) {
  const headers = { 'Content-Type': type };
  const echo = (verdict) => FRAMINGS[type](outcomeOf(verdict));
  if (stack === 'Hono')
    return honoServer(options, (request) => new Response(echo(onFetch.getVerdict(request)), { headers }));
  return STACKS[stack](options, (req, res) => res.writeHead(200, headers).end(echo(onNode.getVerdict(req))));
}

function outcomeOnWire({ status, text }) {
  if (status === 200) return JSON.parse(text.replace(/^data: /, ''));
  const response = JSON.parse(text);
  return outcomeOf({
    ok: false,
    status,
    response,
    problems: response.error.data.problems ?? [{ rule: 'legacy-request' }],
  });
}

const hasRule = ({ expect }, pattern) => expect.problems?.some(({ rule }) => pattern.test(rule));
// oxlint-disable-next-line no-control-regex
const hasControl = ({ headers }) => /[\0-\x08\n-\x1f\x7f]/.test(headers.join());
const fitsInBytes = ({ headers }) => !/[\u0100-\uffff]/.test(headers.join());

const requests = readVectors('requests');
const vectors = requests.cases.filter(
  (vector) => vector.headers && fitsInBytes(vector) && !hasControl(vector),
);

test('nearly every request vector can be sent as HTTP', () => {
  assert.ok(vectors.length >= requests.cases.length - 4);
});

for (const stack of ['node:http', 'node:http2', 'Express 4', 'Express 5', 'Fastify', 'Hono']) {
  for (const type of Object.keys(FRAMINGS)) {
    test(`${stack} gives every request vector its verdict, before a handler of ${type}`, async () => {
      for (const vector of vectors) {
        const tool = requests.tools[vector.tool];
        const options = { ...vector.options, tools: () => tool, events: vector.tool === 'sql' ? [tool] : [] };
        const url = await listen(await echoServer(stack, options, type));
        const body = 'body' in vector ? JSON.stringify(vector.body) : bodyOf(vector);
        const send = stack === 'node:http2' ? sendLinesHttp2 : sendLines;
        const answer = await send(url, vector.headers, body);
        if (stack === 'Fastify' && vector.expect.ok && String(body).includes('"__proto__"')) {
          // Fastify's own parser refuses this key, with the guard as without it.
          assert.equal(JSON.parse(answer.text).code, 'FST_ERR_CTP_INVALID_JSON_BODY', vector.name);
        } else if (stack === 'Hono' && hasRule(vector, /header-repeated/)) {
          // The known limit of `Headers`: it joins the lines, and only the joined value can be judged.
          const joinsToTheValue = vector.name === 'param-repeated-joining-to-the-value';
          assert.equal(outcomeOnWire(answer).code, joinsToTheValue ? undefined : -32020, vector.name);
        } else {
          assert.deepEqual(outcomeOnWire(answer), vector.expect, vector.name);
        }
        closeServers();
      }
    });
  }
}

/** Node's `fetch` does not speak HTTP/2. */
function http2Fetch(url, { method, headers, body }) {
  const session = connect(new URL(url).origin).on('error', () => {});
  const stream = session.request({
    ':method': method,
    ':path': '/mcp',
    ...Object.fromEntries(new Headers(headers)),
  });
  return new Promise((resolve, reject) => {
    stream.on('error', reject).on('close', () => session.close());
    stream.on('response', ({ ':status': status, 'content-type': type = '' }) =>
      resolve(new Response(Readable.toWeb(stream), { status, headers: { 'content-type': type } })),
    );
    stream.end(body);
  });
}

const ARGUMENTS = { region: ' Zürich ', query: 'q', maxRows: 0, dryRun: false, target: { tenant: '' } };

async function callThrough(transport, options) {
  const client = new Client({ name: 'test', version: '1' }, options);
  await client.connect(transport);
  try {
    assert.equal((await client.listTools()).tools.length, 1);
    const { content } = await client.callTool({ name: 'execute_sql', arguments: ARGUMENTS });
    assert.deepEqual(JSON.parse(content[0].text), ARGUMENTS);
  } finally {
    await client.close();
  }
}

const MODERN = { versionNegotiation: { mode: 'auto' } };

for (const stack of [...Object.keys(STACKS), 'Hono']) {
  for (const [era, options] of Object.entries({ modern: MODERN, legacy: {} })) {
    test(`the official client, ${era}, calls an official server through ${stack}`, async () => {
      for (const responseMode of ['json', 'sse']) {
        const handler = sdkHandler({ responseMode });
        const listener = toNodeHandler(handler);
        const verdicts = [];
        const server =
          stack === 'Hono'
            ? honoServer(
                { tools },
                (request) => (verdicts.push(onFetch.getVerdict(request)), handler.fetch(request)),
              )
            : await STACKS[stack]({ tools }, (req, res, body) => {
                verdicts.push(onNode.getVerdict(req));
                return listener(req, res, body);
              });
        const fetch = stack === 'node:http2' ? http2Fetch : undefined;
        await callThrough(
          new StreamableHTTPClientTransport(new URL(await listen(server)), { fetch }),
          options,
        );
        const params = { Region: ' Zürich ', 'Max-Rows': 0, 'Dry-Run': false, Tenant: '' };
        const expected = era === 'modern' ? { verified: true, params } : { verified: false, params: {} };
        assert.deepEqual(outcomeOf(verdicts.at(-1)), { ok: true, ...expected });
      }
    });
  }
}

test('the stdio example serves a marked tool without headers', () =>
  callThrough(
    new StdioClientTransport({
      command: process.execPath,
      args: ['--import', 'tsx', 'examples/stdio-server.ts'],
    }),
    MODERN,
  ));

test.run();
