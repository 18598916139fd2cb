import { now, timerFunctions } from '../runtime/event-loop.ts';
import { fakeTimers } from './fake-timers.ts';

export interface WaitOptions {
  timeout?: number;
  interval?: number;
}

/** Tries until `attempt` does not throw, and moves fake timers along meanwhile. Fails with its last error. */
export function retryUntil<Value>(
  attempt: () => Value | Promise<Value>,
  { timeout = 1000, interval = 50 }: WaitOptions,
  timeoutMessage: string,
): Promise<Value> {
  const deadline = now() + timeout;
  let lastError: unknown = new Error(timeoutMessage);
  return new Promise((resolve, reject) => {
    const timer = timerFunctions.setTimeout(() => reject(lastError), timeout);
    const tryOnce = async (): Promise<void> => {
      try {
        if (fakeTimers.isFakeTimers()) fakeTimers.advanceTimersByTime(interval);
        resolve(await attempt());
        timer.close();
      } catch (error) {
        lastError = error;
        if (now() + interval < deadline) timerFunctions.setTimeout(tryOnce, interval);
      }
    };
    void tryOnce();
  });
}

export function waitFor<Value>(
  attempt: () => Value | Promise<Value>,
  given: number | WaitOptions = {},
): Promise<Value> {
  return retryUntil(attempt, typeof given === 'number' ? { timeout: given } : given, 'Timed out in waitFor!');
}

/** Waits for a truthy value. Unlike `waitFor`, it gives up at the first error. */
export async function waitUntil(read: () => unknown, given: number | WaitOptions = {}): Promise<unknown> {
  const message = 'Timed out in waitUntil!';
  const notYet = new Error(message);
  const attempt = async (): Promise<{ value: unknown } | { error: unknown }> => {
    let value: unknown;
    try {
      value = await read();
    } catch (error) {
      return { error };
    }
    if (!value) throw notYet;
    return { value };
  };
  const outcome = await retryUntil(attempt, typeof given === 'number' ? { timeout: given } : given, message);
  if ('error' in outcome) throw outcome.error;
  return outcome.value;
}
