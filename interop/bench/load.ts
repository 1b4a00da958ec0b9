// SERVER=pattern runs only some of the rows.
import type { Guarding } from './handlers.js';
import { inTurns, row, section } from './measure.js';
import { type Server, startRuntime, startServer, stopServers } from './start-server.js';
import { rate, requestsPerSecond, SCRIPTS } from './wrk.js';

const SERVERS: Record<string, (guarding: Guarding) => Promise<Server>> = {
  'official SDK on Node': (guarding) => startServer('sdk', guarding),
  'Fetch handler on Node': (guarding) => startServer('fetch', guarding),
  'Fetch handler on Bun': (guarding) => startRuntime('Bun', guarding),
  'Fetch handler on Deno': (guarding) => startRuntime('Deno', guarding),
  'Fetch handler on workerd': (guarding) => startRuntime('workerd', guarding),
  'node:http': (guarding) => startServer('node', guarding),
};

const WARM_UP_ROUNDS = 6;

section(
  'Guards under load',
  'Server',
  'Body',
  'Requests/s alone',
  'Fixed tools',
  'Listed tools',
  'Without `passParsedBody`',
);
for (const [name, start] of Object.entries(SERVERS).filter(([each]) =>
  each.match(process.env.SERVER ?? ''),
)) {
  const guardings: Guarding[] = [
    'bare',
    'parsed',
    'listing',
    ...(name === 'node:http' ? [] : ['readable' as const]),
  ];
  const servers = await Promise.all(guardings.map(start));
  for (const [size, script] of Object.entries(SCRIPTS)) {
    const contenders = Object.fromEntries(
      servers.map(({ url }, at) => [guardings[at], () => requestsPerSecond(url, script)]),
    ) as Record<Guarding, () => number>;
    await inTurns(contenders, size === '64 KB' ? 1 : WARM_UP_ROUNDS);
    const { bare, ...guarded } = await inTurns(contenders, 7);
    row(
      name,
      size,
      rate(bare),
      ...Object.values(guarded).map((each) => `${Math.round((100 * each) / bare)}%`),
    );
  }
  stopServers();
}
