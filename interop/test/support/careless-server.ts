import { json } from 'node:stream/consumers';
import { answer } from '../../../examples/answer.js';
import { serve } from '../../../packages/core/test/support/sockets.js';

/** The example server without its guard. */
export const carelessServer = () =>
  serve(async (req, res) => {
    const [status, response] = answer(await json(req));
    res.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(response));
  });
