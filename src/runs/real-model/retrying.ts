/** Which failures are tried again, how often, and after what wait. */
import type { JsonObject } from '../../core/tools/json-object.ts';
import type { ServiceFault } from '../../language/en/service-faults.ts';
import { ServiceError } from './service-error.ts';

const LONGEST_WAIT = 120_000;
const FIRST_WAIT = 500;
const RETRIES: Partial<Record<ServiceFault['kind'], number>> = {
  // Most limits are counted by the minute, and the waits of seven tries add up to more than that.
  rateLimited: 7,
  unavailable: 4,
  dropped: 4,
  timedOut: 1,
};

/** `wait` is what the service asked for, in milliseconds. */
export type Attempt = { body: JsonObject } | { fault: ServiceFault; wait?: number | null };

export type OnRetry = (fault: ServiceFault, wait: number) => void;

/** Whether the same request may work later. Any other fault needs the user to change something. */
export const mayPass = ({ kind }: ServiceFault): boolean => kind in RETRIES || kind === 'comeBackLater';

export async function retrying(
  attempt: () => Promise<Attempt>,
  onRetry?: OnRetry,
  signal?: AbortSignal,
): Promise<JsonObject> {
  const earlier: ServiceFault[] = [];
  while (true) {
    const outcome = await attempt();
    if ('body' in outcome) return outcome.body;
    const { fault } = outcome;
    const retries = earlier.filter(({ kind }) => kind === fault.kind).length;
    if (retries >= (RETRIES[fault.kind] ?? 0)) throw new ServiceError(fault);
    const wait = outcome.wait ?? FIRST_WAIT * 2 ** retries;
    if (wait > LONGEST_WAIT)
      throw new ServiceError({ ...fault, kind: 'comeBackLater', seconds: Math.ceil(wait / 1000) });
    earlier.push(fault);
    onRetry?.(fault, wait);
    await sleep(wait, signal);
  }
}

/** An abort ends the wait early, and the next attempt then throws. */
function sleep(milliseconds: number, signal?: AbortSignal): Promise<void> {
  return new Promise((resolve) => {
    const wake = (): void => {
      clearTimeout(timer);
      signal?.removeEventListener('abort', wake);
      resolve();
    };
    const timer = setTimeout(wake, signal?.aborted ? 0 : milliseconds);
    signal?.addEventListener('abort', wake);
  });
}
