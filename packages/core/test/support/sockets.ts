import { once } from 'node:events';
import { createServer } from 'node:http';

const open = new Set();

/** For `test.after`. */
export function closeServers() {
  for (const each of open) (each.destroy ?? each.close).call(each);
  open.clear();
}

export async function listen(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  open.add(server);
  server.on('connection', (socket) => open.add(socket.on('close', () => open.delete(socket))));
  return `http://127.0.0.1:${server.address().port}/mcp`;
}

export const serve = (listener) => listen(createServer(listener));

export function post(url, headers, body, init = {}) {
  return fetch(url, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: Object.getPrototypeOf(body) === Object.prototype ? JSON.stringify(body) : body,
    duplex: 'half',
    ...init,
  });
}

export async function refusalOf(response) {
  const { error } = await response.json();
  return [response.status, error.code, error.data?.problems?.[0].rule];
}
