import { once } from 'node:events';
import { request } from 'node:http';
import { connect } from 'node:http2';
import { connect as connectTcp } from 'node:net';
import { text } from 'node:stream/consumers';

/** Sends header lines exactly as given. node:http only reads the response. */
export async function sendLines(url, lines, body, method = 'POST') {
  const head = [
    ['Host', 'localhost'],
    ['Content-Type', 'application/json'],
    ['Content-Length', Buffer.byteLength(body)],
    ...lines,
  ];
  const socket = connectTcp(Number(new URL(url).port), '127.0.0.1');
  socket.write(
    `${method} /mcp HTTP/1.1\r\n${head.map((line) => `${line.join(': ')}\r\n`).join('')}\r\n`,
    'latin1',
  );
  socket.write(body);
  const [response] = await once(request({ createConnection: () => socket }), 'response');
  const result = { status: response.statusCode, text: await text(response) };
  socket.destroy();
  return result;
}

export async function sendLinesHttp2(url, lines, body, method = 'POST') {
  const headers = { ':method': method, ':path': '/mcp' };
  // HTTP/2 has no blanks around a value, and only lower-case names.
  for (const [name, value] of lines)
    (headers[name.toLowerCase()] ??= []).push(value.replace(/^[ \t]+|[ \t]+$/g, ''));
  const session = connect(url);
  try {
    const stream = session.request(headers, { endStream: false }).end(body);
    const [response] = await once(stream, 'response');
    return { status: response[':status'], text: await text(stream) };
  } finally {
    session.destroy();
  }
}
