import { createValidator, validateRequest } from 'mcp-headers';
import { inTurns, micros, row, section, timed, times } from './measure.js';
import { accepts, scan } from './sdk.js';
import { samples, tools } from './workload.js';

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

section('Validation', 'Interface', 'Per request', 'Against the SDK', 'Against the hoisted SDK');
for (const [name, time] of Object.entries(results)) {
  row(name, micros(time), times(results['official SDK'] / time), times(results[HOISTED] / time));
}
