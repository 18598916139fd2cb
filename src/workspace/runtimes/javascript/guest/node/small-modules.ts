import { HOME } from '../../../../../core/workspace-port.ts';
import { withCode } from '../runtime/errors.ts';
import type { timerFunctions } from '../runtime/event-loop.ts';
import { library } from '../runtime/host.ts';
import { absolute } from './fs-errors.ts';
import { lacking } from './members.ts';

export type Timers = typeof timerFunctions;

export const os = {
  ...lacking('os', 'cpus networkInterfaces totalmem freemem loadavg uptime release'),
  EOL: '\n',
  platform: (): string => 'linux',
  type: (): string => 'Linux',
  arch: (): string => 'x64',
  endianness: (): string => 'LE',
  hostname: (): string => 'sandbox',
  availableParallelism: (): number => 1,
  homedir: (): string => process.env.HOME ?? HOME,
  tmpdir: (): string => process.env.TMPDIR ?? '/tmp',
  userInfo: (): object => ({ username: process.env.USER ?? 'agent', homedir: HOME, shell: '/bin/bash' }),
};

export const url = {
  ...lacking('url', 'parse format resolve'),
  get URL(): unknown {
    return library('web').URL;
  },
  get URLSearchParams(): unknown {
    return library('web').URLSearchParams;
  },
  pathToFileURL: (path: string): URL =>
    new (library('web').URL)(`file://${encodeURI(absolute(path)).replace(/[?#]/g, encodeURIComponent)}`),
  fileURLToPath(address: string | URL): string {
    const [, path] = /^file:\/\/([^?#]*)/.exec(String(address)) ?? [];
    if (path === undefined)
      throw withCode('ERR_INVALID_URL_SCHEME', new TypeError('The URL must be of scheme file'));
    return decodeURIComponent(path);
  },
};

export const querystring = {
  escape: encodeURIComponent,
  unescape: decodeURIComponent,
  stringify: (fields: Record<string, string | string[] | undefined>): string =>
    Object.entries(fields)
      .flatMap(([name, values]) =>
        [values].flat().map((value) => [name, value ?? ''].map(encodeURIComponent).join('=')),
      )
      .join('&'),
  parse(text: string): object {
    const fields = Object.create(null) as Record<string, string | string[]>;
    new (library('web').URLSearchParams)(text).forEach((value, name) => {
      const earlier = fields[name];
      fields[name] = earlier === undefined ? value : [earlier, value].flat();
    });
    return fields;
  },
};

async function bufferOf(stream: AsyncIterable<string | Uint8Array>): Promise<Uint8Array> {
  const { Buffer } = library('buffer');
  const chunks: Uint8Array[] = [];
  for await (const chunk of stream) chunks.push(typeof chunk === 'string' ? Buffer.from(chunk) : chunk);
  return Buffer.concat(chunks);
}

export const streamConsumers = {
  ...lacking('stream/consumers', 'arrayBuffer blob'),
  buffer: bufferOf,
  text: async (stream: AsyncIterable<string | Uint8Array>): Promise<string> => String(await bufferOf(stream)),
  json: async (stream: AsyncIterable<string | Uint8Array>): Promise<unknown> =>
    JSON.parse(String(await bufferOf(stream))),
};

export function timerPromises(timers: Timers): object {
  const setTimeout = (
    delay?: number,
    value?: unknown,
    { signal }: { signal?: AbortSignal } = {},
  ): Promise<unknown> =>
    new Promise((resolve, reject) => {
      const timer = timers.setTimeout(resolve, delay, value);
      const abort = (): void => {
        timer.close();
        reject(withCode('ABORT_ERR', new DOMException('The operation was aborted', 'AbortError')));
      };
      if (signal?.aborted) abort();
      else signal?.addEventListener('abort', abort);
    });
  return {
    setTimeout,
    setImmediate: (value?: unknown) => new Promise((resolve) => timers.setImmediate(resolve, value)),
    async *setInterval(delay?: number, value?: unknown, options?: { signal?: AbortSignal }): AsyncGenerator {
      for (;;) yield await setTimeout(delay, value, options);
    },
  };
}
