import type { TurnEvent } from '../../core/events.ts';
import { JobQueue } from './job-queue.ts';
import type { Jobs, Request } from './messages.ts';

const queue = new JobQueue(() => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }));
let lastId = 0;

/** Called early, so that the worker downloads beside the scenario. */
export function startEngine(): void {
  queue.warmUp();
}

interface Asking {
  /** `closed`: the turn had closed by the time that anyone could act on this event. */
  onEvent?: (event: TurnEvent, closed: boolean) => void;
  /** Aborting it rejects the promise, and replaces the worker if that is stuck on this job. */
  signal?: AbortSignal;
}

export function askEngine<Job extends keyof Jobs>(
  job: Job,
  given: Jobs[Job]['given'],
  { onEvent, signal }: Asking = {},
): Promise<Jobs[Job]['answer']> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = queue.add({ id: ++lastId, job, given } as Request, (reply) => {
      if (reply.kind === 'event') return onEvent?.(reply.event, reply.closed);
      signal?.removeEventListener('abort', abort);
      if (reply.kind === 'answer') resolve(reply.answer);
      else reject(new Error(reply.message));
    });
    function abort(): void {
      cancel();
      reject(new Error('The job was cancelled.'));
    }
    signal?.addEventListener('abort', abort);
  });
}
