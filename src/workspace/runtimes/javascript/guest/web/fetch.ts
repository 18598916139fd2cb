/** `fetch` and its classes, with bodies that arrive whole. */
import { STATUS_TEXTS } from '../../../../status-texts.ts';
import { unsupported } from '../runtime/errors.ts';
import { host, library } from '../runtime/host.ts';

type HeadersInit = Iterable<[string, string]> | Record<string, string>;

export class Headers {
  readonly #values = new Map<string, string>();

  constructor(init: HeadersInit = {}) {
    for (const [name, value] of Symbol.iterator in init ? init : Object.entries(init))
      this.append(name, value);
  }

  get(name: string): string | null {
    return this.#values.get(name.toLowerCase()) ?? null;
  }

  has(name: string): boolean {
    return this.get(name) !== null;
  }

  set(name: string, value: string): void {
    this.#values.set(name.toLowerCase(), String(value).trim());
  }

  append(name: string, value: string): void {
    this.set(name, this.has(name) ? `${this.get(name)}, ${value}` : value);
  }

  delete(name: string): void {
    this.#values.delete(name.toLowerCase());
  }

  entries(): IterableIterator<[string, string]> {
    return [...this.#values].sort(([a], [b]) => (a < b ? -1 : 1)).values();
  }

  keys(): IterableIterator<string> {
    return new Map(this).keys();
  }

  values(): IterableIterator<string> {
    return new Map(this).values();
  }

  forEach(visit: (value: string, name: string) => void): void {
    for (const [name, value] of this) visit(value, name);
  }

  [Symbol.iterator](): IterableIterator<[string, string]> {
    return this.entries();
  }
}

type Body = string | ArrayBuffer | Uint8Array | URLSearchParams | null | undefined;

/** As much of a `ReadableStream` as reading a body takes. All of it comes in one chunk. */
function streamOf(message: Message): object {
  const chunks = (async function* (): AsyncGenerator<Uint8Array> {
    const bytes = new Uint8Array(await message.arrayBuffer());
    if (bytes.length > 0) yield bytes;
  })();
  const cancel = async (): Promise<void> => {
    message.bodyUsed = true;
    await chunks.return(undefined);
  };
  return {
    [Symbol.asyncIterator]: () => chunks,
    getReader: () => ({ read: () => chunks.next(), cancel, releaseLock: () => undefined }),
    cancel,
    pipeThrough: unsupported('ReadableStream.pipeThrough'),
    pipeTo: unsupported('ReadableStream.pipeTo'),
    tee: unsupported('ReadableStream.tee'),
  };
}

class Message {
  readonly headers: Headers;
  bodyUsed = false;
  readonly #text: string;
  /** `null` if there is no body, and `undefined` until it is asked for. */
  #stream: object | null | undefined;

  constructor(body: Body, headers: HeadersInit | undefined) {
    const bytes = body instanceof ArrayBuffer ? new Uint8Array(body) : body;
    this.#text =
      bytes instanceof Uint8Array ? new (library('buffer').TextDecoder)().decode(bytes) : String(bytes ?? '');
    this.headers = new Headers(headers);
    if (body === undefined || body === null) this.#stream = null;
    if (typeof body === 'string' && !this.headers.has('content-type')) {
      this.headers.set('content-type', 'text/plain;charset=UTF-8');
    }
  }

  get body(): object | null {
    if (this.#stream === undefined) this.#stream = streamOf(this);
    return this.#stream;
  }

  async text(): Promise<string> {
    if (this.bodyUsed) throw new TypeError('Body is unusable: Body has already been read');
    this.bodyUsed = true;
    return this.#text;
  }

  async json(): Promise<unknown> {
    return JSON.parse(await this.text());
  }

  async arrayBuffer(): Promise<ArrayBufferLike> {
    return new (library('buffer').TextEncoder)().encode(await this.text()).buffer;
  }

  /** The body, without using it up. */
  peek(): string {
    return this.#text;
  }
}

interface RequestInit {
  method?: string;
  headers?: HeadersInit;
  body?: Body;
  signal?: AbortSignal | undefined;
}

/** Loading the URL parser takes longer than most programs, and it would leave such an address as it is. */
const ALREADY_NORMAL = /^https?:\/\/[a-z]+(?:\.[a-z]+)*\/[\w/-]*$/;

function normalAddress(address: string): string {
  if (ALREADY_NORMAL.test(address)) return address;
  const { URL } = library('web');
  if (!URL.canParse(address)) throw new TypeError(`Failed to parse URL from ${address}`);
  return new URL(address).href;
}

export class Request extends Message {
  readonly url: string;
  readonly method: string;
  readonly signal: AbortSignal | undefined;

  constructor(input: string | URL | Request, init: RequestInit = {}) {
    const base = input instanceof Request ? input : undefined;
    super(init.body ?? base?.peek(), init.headers ?? base?.headers);
    this.url = input instanceof Request ? input.url : normalAddress(String(input));
    this.method = (init.method ?? base?.method ?? 'GET').toUpperCase();
    this.signal = init.signal ?? base?.signal;
    if (this.peek() !== '' && ['GET', 'HEAD'].includes(this.method))
      throw new TypeError('Request with GET/HEAD method cannot have body.');
  }
}

interface ResponseInit {
  status?: number;
  statusText?: string;
  headers?: HeadersInit;
}

export class Response extends Message {
  readonly status: number;
  readonly statusText: string;
  readonly ok: boolean;
  url = '';

  static json(data: unknown, init: ResponseInit = {}): Response {
    const headers = new Headers(init.headers);
    if (!headers.has('content-type')) headers.set('content-type', 'application/json');
    return new Response(JSON.stringify(data), { ...init, headers });
  }

  constructor(body?: Body, { status = 200, statusText = '', headers }: ResponseInit = {}) {
    super(body, headers);
    this.status = status;
    this.statusText = statusText;
    this.ok = status >= 200 && status < 300;
  }

  clone(): Response {
    return Object.assign(new Response(this.peek(), this), { url: this.url });
  }
}

export async function fetch(input: string | URL | Request, init?: RequestInit): Promise<Response> {
  const request = new Request(input, init);
  const { url, method, signal } = request;
  signal?.throwIfAborted();
  try {
    const sent = { method, url, headers: Object.fromEntries(request.headers), body: request.peek() };
    const { status, headers, body } = host('fetch', sent);
    const statusText = STATUS_TEXTS[status] ?? '';
    return Object.assign(new Response(body, { status, statusText, headers }), { url });
  } catch (cause) {
    throw new TypeError('fetch failed', { cause });
  }
}
