import type { TurnEvent } from '../../core/events.ts';
import type { Jobs, Reply } from './messages.ts';

let worker: Worker | null = null;
let lastId = 0;
const listeners = new Map<number, (reply: Reply) => void>();

/** A worker remembers a failed download, so after any failure the next job gets a new one. */
function fail(message: string): void {
  worker?.terminate();
  worker = null;
  for (const [id, listener] of listeners) listener({ id, kind: 'error', message });
}

/** Called early, so that the worker downloads beside the scenario. */
export function startEngine(): Worker {
  if (worker) return worker;
  worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  worker.addEventListener('error', (event) => fail(event.message || 'The worker could not be loaded.'));
  worker.addEventListener('message', ({ data: reply }: MessageEvent<Reply>) => {
    if (reply.kind === 'error') fail(reply.message);
    else listeners.get(reply.id)?.(reply);
  });
  return worker;
}

export function askEngine<Job extends keyof Jobs>(
  job: Job,
  given: Jobs[Job]['given'],
  onEvent?: (event: TurnEvent) => void,
): Promise<Jobs[Job]['answer']> {
  return new Promise((resolve, reject) => {
    const id = ++lastId;
    listeners.set(id, (reply) => {
      if (reply.kind === 'event') return onEvent?.(reply.event);
      listeners.delete(id);
      if (reply.kind === 'answer') resolve(reply.answer);
      else reject(new Error(reply.message));
    });
    startEngine().postMessage({ id, job, given });
  });
}
