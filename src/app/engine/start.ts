/** As much of the engine as the page's first script needs. */
import { JobQueue } from './job-queue.ts';

export const queue = new JobQueue(
  () => new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);

/** Called early, so that the worker downloads beside the scenario. */
export function startEngine(): void {
  queue.warmUp();
}
