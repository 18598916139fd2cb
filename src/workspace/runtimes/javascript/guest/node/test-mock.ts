/** The `mock` of `node:test`: functions that record their calls. */
import { unsupported } from '../runtime/errors.ts';

type AnyFunction = (this: unknown, ...args: unknown[]) => unknown;

interface Mock {
  fn(original?: AnyFunction, replacement?: AnyFunction): AnyFunction;
  method(target: Record<string, AnyFunction>, name: string, replacement?: AnyFunction): AnyFunction;
  restoreAll(): void;
  reset(): void;
  timers: object;
}

export function createMock(): Mock {
  const restorers: (() => void)[] = [];
  const restoreAll = (): void =>
    restorers
      .splice(0)
      .reverse()
      .forEach((restore) => restore());

  function spy(original: AnyFunction, given: AnyFunction, putBack?: () => void): AnyFunction {
    let replacement = given;
    const calls: { arguments: unknown[]; this: unknown; result?: unknown; error?: unknown }[] = [];
    const once = new Map<number, AnyFunction>();
    function mocked(this: unknown, ...args: unknown[]): unknown {
      const call: (typeof calls)[number] = { arguments: args, this: this };
      try {
        return (call.result = (once.get(calls.length) ?? replacement).apply(this, args));
      } catch (error) {
        call.error = error;
        throw error;
      } finally {
        calls.push(call);
      }
    }
    const mock = {
      calls,
      callCount: () => calls.length,
      resetCalls: () => void calls.splice(0),
      mockImplementation: (next: AnyFunction) => void (replacement = next),
      mockImplementationOnce: (next: AnyFunction, position = calls.length) => void once.set(position, next),
      restore: putBack ?? (() => void (replacement = original)),
    };
    restorers.push(mock.restore);
    return Object.assign(mocked, { mock });
  }

  return {
    fn: (original = () => undefined, replacement = original) => spy(original, replacement),
    method(target, name, replacement) {
      const original = target[name];
      if (typeof original !== 'function')
        throw new TypeError(`The argument 'methodName' must be a method. Received ${String(original)}`);
      return (target[name] = spy(original, replacement ?? original, () => void (target[name] = original)));
    },
    restoreAll,
    reset: restoreAll,
    timers: { enable: unsupported('mock.timers') },
  };
}
