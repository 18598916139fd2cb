import type { Task } from '@vitest/runner';
import { stringify } from '@vitest/utils/display';
import type { ErrorReport, TaskReport } from '../../protocol.ts';
import { reword } from '../runtime/errors.ts';

const MOST_CAUSES = 5;

/** Tasks that `--bail` kept from running. They do not count as skipped. */
export const neverReached = new WeakSet<Task>();

export function describeTask(task: Task): TaskReport {
  const state = neverReached.has(task) ? 'pending' : (task.result?.state ?? task.mode);
  return {
    id: task.id,
    name: task.name,
    state:
      task.mode === 'todo'
        ? 'todo'
        : state === 'pass' || state === 'fail' || state === 'skip'
          ? state
          : 'pending',
    expectedToFail: task.type === 'test' && task.fails === true,
    duration: Math.round(task.result?.duration ?? 0),
    retries: task.result?.retryCount ?? 0,
    errors: (task.result?.errors ?? []).map((error) => describeError(error)),
    children: task.type === 'suite' ? task.tasks.map(describeTask) : null,
  };
}

/** Anything can be thrown. */
export function describeError(thrown: unknown, depth = 0): ErrorReport {
  const error = (Object(thrown) === thrown ? thrown : { message: String(thrown) }) as Record<string, unknown>;
  const text = (value: unknown): string | undefined => (typeof value === 'string' ? value : undefined);
  const message = text(error.message) ?? stringify(thrown, 3, { min: true });
  const stack = text(error.stack) ?? '';
  return {
    ...reword(text(error.name) || 'Unknown Error', message, stack),
    stack,
    diff: text(error.diff),
    cause:
      error.cause !== undefined && depth < MOST_CAUSES ? describeError(error.cause, depth + 1) : undefined,
  };
}
