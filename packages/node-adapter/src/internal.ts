// What the proxy shares with the guards. It is not an entry of the published package.
export { sendReply } from './response.js';
