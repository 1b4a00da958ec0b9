export { alteration } from './altered-body.js';
export { type Exchange, type Gap } from './exchange.js';
export { eventData, findAnswer, isAnswer } from './http/rpc-messages.js';
export { readCapture } from './read-capture.js';
export { endOfJson } from './stream/json-nesting.js';
export { type Chunks, peek } from './stream/peek.js';
