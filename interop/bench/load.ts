// SERVER=pattern runs only some of the rows.
import { type Guarding, GUARDINGS } from './handlers.js';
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

const COLUMNS = {
  parsed: 'Fixed tools',
  listing: 'Listed tools',
  readable: 'Without `passParsedBody`',
  batching: 'No guard, but batching',
} satisfies Partial<Record<Guarding, string>>;

const LOADS = [
  { title: '0.4 KB', script: SCRIPTS['0.4 KB'], connections: 32, warmUpRounds: 6 },
  { title: '0.4 KB, one connection', script: SCRIPTS['0.4 KB'], connections: 1, warmUpRounds: 0 },
  { title: '64 KB', script: SCRIPTS['64 KB'], connections: 32, warmUpRounds: 1 },
];

/** The Node guard has no `passParsedBody`, and a Worker's requests cannot wait for one another. */
const LEFT_OUT: Record<string, Guarding> = {
  'node:http': 'readable',
  'Fetch handler on workerd': 'batching',
};

section('Guards under load', 'Server', 'Calls', 'Requests/s alone', ...Object.values(COLUMNS));
for (const [name, start] of Object.entries(SERVERS).filter(([each]) =>
  each.match(process.env.SERVER ?? ''),
)) {
  const guardings = (Object.keys(GUARDINGS) as Guarding[]).filter((each) => each !== LEFT_OUT[name]);
  const servers = await Promise.all(guardings.map(start));
  for (const { title, script, connections, warmUpRounds } of LOADS) {
    const contenders = Object.fromEntries(
      servers.map(({ url }, at) => [guardings[at], () => requestsPerSecond(url, script, connections)]),
    ) as Record<Guarding, () => number>;
    await inTurns(contenders, warmUpRounds);
    const rates = await inTurns(contenders, 7);
    const shares = (Object.keys(COLUMNS) as Guarding[]).map((each) =>
      each in rates ? `${Math.round((100 * rates[each]) / rates.bare)}%` : '',
    );
    row(name, title, rate(rates.bare), ...shares);
  }
  stopServers();
}
