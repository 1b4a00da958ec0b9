// The example tools on the official SDK with no guard in front, as a subject for `mcp-headers probe`.
import { createServer } from 'node:http';
import { sdkListener } from '../packages/cli/test/support/sdk-server.js';

const listener = sdkListener();
createServer((req, res) => void listener(req, res)).listen(Number(process.env.PORT ?? 3000), '127.0.0.1');
