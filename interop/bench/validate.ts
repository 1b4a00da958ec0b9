import { existsSync, readFileSync } from 'node:fs';
import { createValidator, type Tool, validateRequest } from 'mcp-headers';
import { inTurns, micros, row, section, timed, times } from './measure.js';
import { accepts, scan } from './sdk.js';
import { makeSample, type Sample, samples, tools } from './workload.js';

async function compare(title: string, tools: Tool[], samples: Sample[]): Promise<void> {
  const requests = samples.map((sample) => ({
    ...sample,
    headers: new Headers(sample.lines),
    raw: sample.lines.flat(),
    object: Object.fromEntries(sample.lines.map(([name, value]) => [name.toLowerCase(), value])),
    declarations: scan(sample.tool.inputSchema).declarations,
  }));

  function judging(isAccepted: (request: (typeof requests)[0]) => boolean) {
    return timed(requests.length, () => {
      for (const request of requests) {
        if (isAccepted(request) !== request.isValid) throw new Error(`wrong verdict on ${request.text}`);
      }
    });
  }

  const validate = createValidator(tools);
  const HOISTED = 'official SDK, schema scan hoisted';
  const results = await inTurns({
    'official SDK': judging(({ headers, message, tool }) =>
      accepts(headers, message, scan(tool.inputSchema).declarations),
    ),
    [HOISTED]: judging(({ headers, message, declarations }) => accepts(headers, message, declarations)),
    '`validateRequest`, `Headers`': judging(
      ({ headers, message, tool }) => validateRequest(headers, message, tool).ok,
    ),
    '`createValidator`, `Headers`': judging(({ headers, message }) => validate(headers, message).ok),
    '`createValidator`, `rawHeaders`': judging(({ raw, message }) => validate(raw, message).ok),
    '`createValidator`, plain object': judging(({ object, message }) => validate(object, message).ok),
  });

  section(title, 'Interface', 'Per request', 'Against the SDK', 'Against the hoisted SDK');
  for (const [name, time] of Object.entries(results)) {
    row(name, micros(time), times(results['official SDK'] / time), times(results[HOISTED] / time));
  }
}

await compare('Validation, generated tools', tools, samples);

// A tools/list result of a real server, such as GitHub's.
const REAL_TOOLS = process.env.TOOLS ?? '../../shared/tools/github-tools-list.annotated.json';
if (existsSync(REAL_TOOLS)) {
  const listing = JSON.parse(readFileSync(REAL_TOOLS, 'utf8')) as {
    tools?: Tool[];
    result?: { tools: Tool[] };
  };
  const real = listing.tools ?? listing.result?.tools ?? [];
  const calls = [...real, ...real, ...real].map((tool, id) => {
    const { properties = {}, required = [] } = tool.inputSchema as {
      properties?: Record<string, object>;
      required?: string[];
    };
    const inputSchema = { properties: Object.fromEntries(required.map((name) => [name, properties[name]])) };
    return { ...makeSample({ name: tool.name, inputSchema }, id), tool };
  });
  await compare('Validation, short calls of real tools', real, calls);
}
