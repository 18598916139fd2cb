/** Adds Node's globals to QuickJS. Imported first, since libraries look for them as they load. */
import type { Launch } from '../../protocol.ts';
import { createConsole } from './console.ts';
import { defineLazily } from './errors.ts';
import { now, timerFunctions } from './event-loop.ts';
import { AbortController, AbortSignal, CustomEvent, DOMException, Event, EventTarget } from './events.ts';
import { host, library } from './host.ts';
import { installLocale } from './locale.ts';
import { createProcess, type GuestProcess } from './process.ts';
import { installDateTexts } from './time-zone.ts';

let startedAt = 0;

Object.assign(globalThis, timerFunctions, {
  global: globalThis,
  console: createConsole((stream, text) => host('write', stream, text)),
  performance: {
    now: () => now() - startedAt,
    get timeOrigin() {
      return startedAt;
    },
  },
  // With one thread nobody can wake a waiter, which makes this the usual way to sleep synchronously.
  Atomics: {
    wait(cells: Int32Array, index: number, expected: number, milliseconds = 2 ** 31): string {
      if (cells[index] !== expected) return 'not-equal';
      host('sleep', milliseconds);
      return 'timed-out';
    },
  },
  AbortController,
  AbortSignal,
  CustomEvent,
  DOMException,
  Event,
  EventTarget,
});

for (const name of ['Buffer', 'TextEncoder', 'TextDecoder', 'atob', 'btoa'] as const) {
  defineLazily(globalThis, name, () => library('buffer')[name]);
}
for (const name of ['fetch', 'Headers', 'Request', 'Response'] as const) {
  defineLazily(globalThis, name, () => library('fetch')[name]);
}
for (const name of ['URLSearchParams', 'structuredClone', 'FormData'] as const) {
  defineLazily(globalThis, name, () => library('web')[name]);
}
// Every `toEqual` asks `instanceof URL`, which is no reason to load the class.
const isUrl = (value: unknown): boolean => Object.prototype.toString.call(value) === '[object URL]';
const lazyUrl = new Proxy(function URL(): void {}.bind(undefined), {
  construct: (_target, args) => Reflect.construct(library('web').URL, args) as URL,
  get: (target, key): unknown =>
    key === Symbol.hasInstance ? isUrl : Reflect.get(library('web').URL ?? target, key),
});
Object.assign(globalThis, { URL: lazyUrl });
defineLazily(globalThis, 'crypto', () => library('builtins').webcrypto);
installLocale();
installDateTexts();

Error.captureStackTrace = (target: object): void => {
  Reflect.defineProperty(target, 'stack', { value: new Error().stack, writable: true, configurable: true });
};

// Programs look for V8's words in this error.
const parseJson = JSON.parse;
JSON.parse = function parse(text, reviver): unknown {
  try {
    return parseJson(text, reviver);
  } catch (error) {
    if (error instanceof SyntaxError && !/JSON|^stack overflow$/.test(error.message)) {
      error.message = `Unexpected token in JSON: ${error.message}`;
    }
    throw error;
  }
};

// Asking the host for every number would be slow, so it seeds a 32-bit generator (Mulberry32).
let seed: number | undefined;
const { imul, floor } = Math;
Math.random = function random(): number {
  seed = ((seed ?? floor(host('random') * 2 ** 32)) + 0x6d2b79f5) | 0;
  let bits = imul(seed ^ (seed >>> 15), seed | 1);
  bits ^= bits + imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
};

/** The part that differs from run to run, and so cannot be in the machine's image. */
export function startProcess(launch: Launch): GuestProcess {
  startedAt = now();
  const process = createProcess(launch);
  Object.assign(globalThis, { process });
  return process;
}
