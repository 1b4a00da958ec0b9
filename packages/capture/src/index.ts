export { alteration } from './altered-body.js';
export { type Exchange, type Gap, hasName, isMirroredName, type KeyMap, type Sighting } from './exchange.js';
export { readable } from './http/head.js';
export { eventData, findAnswer, isAnswer } from './http/rpc-messages.js';
export { readCapture } from './read-capture.js';
export { squash } from './records/log-key.js';
export { REFUSAL_FORMAT } from './records/read-record.js';
export { endOfJson } from './stream/json-nesting.js';
export { type Chunks, peek } from './stream/peek.js';
