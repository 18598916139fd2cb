// These packages follow Node's and the web's interfaces, and come without types.

declare module 'events/events.js' {
  // oxlint-disable-next-line import/no-nodejs-modules -- Only its type is taken.
  export { EventEmitter as default } from 'node:events';
}

declare module 'core-js-pure/actual/url/index.js' {
  export default URL;
}

declare module 'core-js-pure/actual/url-search-params/index.js' {
  export default URLSearchParams;
}
