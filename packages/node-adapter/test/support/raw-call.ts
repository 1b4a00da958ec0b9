import { once } from 'node:events';
import { connect } from 'node:net';
import { call, withRegion } from '../../../core/test/support/requests.js';

export async function connected(url) {
  const socket = connect(new URL(url).port, '127.0.0.1');
  await once(socket, 'connect');
  return socket;
}

/** A good call as it goes over the wire, for tests that need it in one write. */
export function rawCall(region, connection = 'close') {
  const body = JSON.stringify(call({ region }));
  const headers = {
    Host: 'localhost',
    Connection: connection,
    'Content-Type': 'application/json',
    'Content-Length': body.length,
    ...withRegion(region),
  };
  const lines = Object.entries(headers).map((line) => `${line.join(': ')}\r\n`);
  return `POST /mcp HTTP/1.1\r\n${lines.join('')}\r\n${body}`;
}
