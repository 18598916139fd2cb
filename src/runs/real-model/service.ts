/** Sends a request to a service that speaks Chat Completions, and says what became of it. */
import OpenAI, { APIError } from 'openai';
import { parseObject, type JsonObject } from '../../core/tools/json-object.ts';
import { readAddress, readKey, withoutKey } from './address.ts';
import { complaintIn, faultOf, isUnparsedCall, retryAfter, rootCauseOf, type Complaint } from './failures.ts';
import { retrying, type Attempt, type OnRetry } from './retrying.ts';
import { ServiceError } from './service-error.ts';

export interface ServiceOptions {
  /** The address that `/chat/completions` is added to. Nothing else is contacted. */
  url: string | URL;
  model: string;
  /** A local service may need none. */
  key?: string;
  /** Milliseconds to wait for one reply. Node's `fetch` gives up after 300,000, which is the default. */
  timeout?: number;
  /** Is told of each failure that will be tried again, and after how many milliseconds. */
  onRetry?: OnRetry;
}

const LONGEST_TIMEOUT = 300_000;
/** These say that the connection was made, and then lost. */
const LOST = /ECONNRESET|EPIPE|UND_ERR_(?:SOCKET|RES_CONTENT)|HPE_INVALID_EOF/;

/** The stock client keeps only a body's `error` key, and not every service puts its complaint there. */
class Client extends OpenAI {
  protected override makeStatusError(
    status: number,
    body: object,
    text: string | undefined,
    headers: Headers,
  ): APIError {
    return new APIError(status, { body: text ?? JSON.stringify(body) }, undefined, headers);
  }
}

/** Resolves with the body of the reply. Throws a `ServiceError`, or the signal's reason. */
export type Send = (request: object, signal?: AbortSignal) => Promise<JsonObject>;

export function connect(options: ServiceOptions): Send {
  const { model, timeout = LONGEST_TIMEOUT } = options;
  const [{ base, query }, key] = [readAddress(options.url), readKey(options.key)];
  if (typeof model !== 'string' || model.trim() === '') throw new ServiceError({ kind: 'noModel' });
  if (!(timeout > 0)) throw new RangeError('timeout must be a number of milliseconds, above 0.');
  const ownHeaders = {
    accept: 'application/json',
    'content-type': 'application/json',
    'user-agent': 'turnlab',
    ...(key && { authorization: `Bearer ${key}` }),
  };
  const client = new Client({
    baseURL: base,
    defaultQuery: query,
    apiKey: 'unused',
    logLevel: 'off',
    // The client would add headers from the environment, which were meant for another service. A redirect
    // would carry the workspace to an address that nobody named.
    fetch: (url, init) => fetch(url, { ...init, headers: ownHeaders, redirect: 'manual' }),
    // The client's own retries wait in silence for as long as they are told, and no signal ends the wait.
    maxRetries: 0,
  });
  /** Once it has, the address is known to be right, and a lost connection may come back. */
  let hasAnswered = false;

  function failed(status: number, complaint: Complaint, headers?: Headers): Attempt {
    if (isUnparsedCall(complaint)) return { body: { choices: [] } };
    const fault = faultOf(status, complaint);
    return {
      fault: fault.kind === 'wrongKey' && !key ? { ...fault, kind: 'noKey' } : fault,
      wait: retryAfter(headers, complaint.message),
    };
  }

  function read(response: Response, text: string): Attempt {
    const body = parseObject(withoutKey(text, key));
    if (body?.['error']) {
      // A gateway that has already answered 200 reports a later failure in the body.
      const complaint = complaintIn(body);
      return failed(
        /^[45]\d\d$/.test(complaint.code) ? Number(complaint.code) : response.status,
        complaint,
        response.headers,
      );
    }
    if (body && ('choices' in body || hasAnswered)) return { body };
    const isCutShort = !body && (hasAnswered || /^\s*(?:\{|$)/.test(text));
    return {
      fault: {
        kind: isCutShort ? 'dropped' : 'notAService',
        said: `${response.status} ${response.headers.get('content-type') ?? ''}`.trim(),
      },
    };
  }

  function readThrown(error: unknown): Attempt {
    const {
      status,
      headers,
      error: kept,
    } = error instanceof APIError ? (error as APIError<number, Headers, { body: string }>) : {};
    if (status === undefined) {
      const said = rootCauseOf(error);
      return { fault: { kind: hasAnswered || LOST.test(said) ? 'dropped' : 'unreachable', said } };
    }
    if (status < 400)
      return {
        fault: { kind: 'redirected', said: withoutKey(headers?.get('location')?.split('?')[0] ?? '', key) },
      };
    const text = withoutKey(kept?.body ?? '', key);
    return failed(status, complaintIn(parseObject(`{"error":${text}}`) ?? text), headers);
  }

  async function attempt(request: object, signal?: AbortSignal): Promise<Attempt> {
    // The client's own timeout ends with the headers, and a reply can stall after them.
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), timeout);
    try {
      const response = await client
        .post('/chat/completions', {
          body: { model, stream: false, ...request },
          signal: signal ? AbortSignal.any([signal, late.signal]) : late.signal,
        })
        .asResponse();
      return read(response, await response.text());
    } catch (error) {
      signal?.throwIfAborted();
      return late.signal.aborted
        ? { fault: { kind: 'timedOut', seconds: timeout / 1000 } }
        : readThrown(error);
    } finally {
      clearTimeout(timer);
    }
  }

  return (request, signal) => {
    const attemptOnce = async (): Promise<Attempt> => {
      const outcome = await attempt(request, signal);
      hasAnswered ||= 'body' in outcome;
      if ('body' in outcome) return outcome;
      // In an error nothing is lost by hiding even a key that is a word.
      const said = key.length > 3 ? outcome.fault.said?.replaceAll(key, '[key]') : outcome.fault.said;
      return { ...outcome, fault: { ...outcome.fault, said, url: base, model } };
    };
    return retrying(attemptOnce, options.onRetry, signal);
  };
}
