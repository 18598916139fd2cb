import URLSearchParams from 'core-js-pure/actual/url-search-params/index.js';
import URL from 'core-js-pure/actual/url/index.js';
import { fetch, Headers, Request, Response } from '../web/fetch.ts';
import { structuredClone } from '../web/structured-clone.ts';

export default { URL, URLSearchParams, structuredClone, fetch, Headers, Request, Response };
