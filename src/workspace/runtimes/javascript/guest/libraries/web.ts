import URLSearchParams from 'core-js-pure/actual/url-search-params/index.js';
import URL from 'core-js-pure/actual/url/index.js';
import { library } from '../runtime/host.ts';
import { structuredClone } from '../web/structured-clone.ts';

// The polyfill keeps its entries out of sight, so `console.log` would show an empty object.
Object.defineProperty(URLSearchParams.prototype, Symbol.for('nodejs.util.inspect.custom'), {
  value(this: Iterable<[string, string]>): string {
    const entries = [...this].map((entry) =>
      entry.map((text) => library('inspect').inspect(text)).join(' => '),
    );
    return `URLSearchParams {${entries.length > 0 ? ` ${entries.join(', ')} ` : ''}}`;
  },
});

/** With no files among its values, a form behaves as a query string does. */
class FormData extends URLSearchParams {}

export default { FormData, URL, URLSearchParams, structuredClone };
