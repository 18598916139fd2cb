import { REJECTION_GLOBAL } from '../../protocol.ts';
import { likeNode, withCode } from './errors.ts';
import { host } from './host.ts';

type Callback = (...args: unknown[]) => unknown;

export interface LoopListener {
  uncaughtException(error: unknown): void;
  unhandledRejection(reason: unknown, promise: Promise<unknown>): void;
}

/** The host's virtual clock, even once a test has faked `Date`. */
export const now = Date.now;

const LONGEST_DELAY = 2 ** 31 - 1;
const resolved = Promise.resolve();
const rejections = new Map<Promise<unknown>, unknown>();
/** In the order in which they are due. */
const timers: Timeout[] = [];
let nextTicks: (() => unknown)[] = [];
let listener: LoopListener | undefined;
let lastId = 0;

class Timeout {
  #referenced = true;
  readonly id = ++lastId;
  due = 0;
  /** 0 for an immediate. */
  readonly delay: number;
  readonly repeats: boolean;
  readonly callback: () => unknown;

  constructor(callback: () => unknown, delay: number, repeats: boolean) {
    this.callback = callback;
    this.delay = delay;
    this.repeats = repeats;
  }

  refresh(): this {
    this.close();
    this.due = now() + this.delay;
    timers.splice(timers.findLastIndex((timer) => timer.due <= this.due) + 1, 0, this);
    return this;
  }

  close(): this {
    const index = this.due === 0 ? -1 : timers.indexOf(this);
    if (index >= 0) timers.splice(index, 1);
    return this;
  }

  ref(): this {
    this.#referenced = true;
    return this;
  }

  unref(): this {
    this.#referenced = false;
    return this;
  }

  hasRef(): boolean {
    return this.#referenced;
  }

  [Symbol.toPrimitive](): number {
    return this.id;
  }
}

function checked(callback: Callback): Callback {
  if (typeof callback === 'function') return callback;
  throw withCode('ERR_INVALID_ARG_TYPE', new TypeError('The "callback" argument must be of type function.'));
}

function schedule(callback: Callback, args: unknown[], delay: number, repeats: boolean): Timeout {
  checked(callback);
  const timer: Timeout = new Timeout(() => callback.apply(timer, args), delay, repeats);
  return timer.refresh();
}

function asDelay(value: unknown): number {
  const delay = Number(value);
  return delay >= 1 && delay <= LONGEST_DELAY ? Math.trunc(delay) : 1;
}

function clear(timer: unknown): void {
  (timer instanceof Timeout ? timer : timers.find(({ id }) => id === Number(timer)))?.close();
}

export const timerFunctions = {
  setTimeout: (callback: Callback, delay?: unknown, ...args: unknown[]): Timeout =>
    schedule(callback, args, asDelay(delay), false),
  setInterval: (callback: Callback, delay?: unknown, ...args: unknown[]): Timeout =>
    schedule(callback, args, asDelay(delay), true),
  setImmediate: (callback: Callback, ...args: unknown[]): Timeout => schedule(callback, args, 0, false),
  clearTimeout: clear,
  clearInterval: clear,
  clearImmediate: clear,
  queueMicrotask(callback: Callback): void {
    checked(callback);
    void resolved.then(() => guarded(callback));
  },
};

export function nextTick(callback: Callback, ...args: unknown[]): void {
  checked(callback);
  nextTicks.push(() => callback(...args));
}

Object.defineProperty(globalThis, REJECTION_GLOBAL, {
  value(promise: Promise<unknown>, reason: unknown, handled: boolean): void {
    if (handled) rejections.delete(promise);
    else rejections.set(promise, reason);
  },
});

function guarded(callback: () => unknown): void {
  try {
    callback();
  } catch (error) {
    likeNode(error);
    listener?.uncaughtException(error);
  }
}

/** Runs all that comes before the next timer. A rejection still unhandled after that is reported. */
function settle(): void {
  do {
    while (nextTicks.length > 0) {
      const batch = nextTicks;
      nextTicks = [];
      for (const callback of batch) guarded(callback);
    }
    host('runMicrotasks');
  } while (nextTicks.length > 0);
  if (rejections.size === 0) return;
  const unhandled = [...rejections];
  rejections.clear();
  for (const [promise, reason] of unhandled) guarded(() => listener?.unhandledRejection(reason, promise));
  settle();
}

/** Runs `start`, then the loop, until `isDone` or until nothing is left to wait for. */
export function runEventLoop(start: () => unknown, on: LoopListener, isDone = (): boolean => false): void {
  listener = on;
  guarded(start);
  settle();
  // Node takes a moment to start its loop, so at first `setTimeout(f, 0)` beats `setImmediate(f)`.
  timers.sort((a, b) => a.due - b.due + (a.delay === 0 ? 1.5 : 0) - (b.delay === 0 ? 1.5 : 0));
  while (!isDone() && timers.some((timer) => timer.hasRef())) {
    const timer = timers.shift() as Timeout;
    const wait = timer.due - now();
    if (wait > 0) host('sleep', wait);
    timer.due = 0;
    if (timer.repeats) timer.refresh();
    guarded(timer.callback);
    settle();
  }
}
