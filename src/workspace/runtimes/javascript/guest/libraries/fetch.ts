import { fetch, Headers, Request, Response } from '../web/fetch.ts';

export default { fetch, Headers, Request, Response };
