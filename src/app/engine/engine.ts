import type { TurnEvent } from '../../core/events.ts';
import type { CaseResult } from '../../learning/labs/grade.ts';
import { obtainPython } from '../python/load.ts';
import { STOPPED_WAITING, useEngineDownload } from './download.ts';
import type { Jobs, Request } from './messages.ts';
import { queue } from './start.ts';

let lastId = 0;

interface Asking {
  /** `closed`: the turn had closed by the time that anyone could act on this event. */
  onEvent?: (event: TurnEvent, closed: boolean) => void;
  /** Each result of a lab's cases, with the seed of their values. */
  onCase?: (result: CaseResult, seed: string) => void;
  /** Aborting it rejects the promise, and replaces the worker if that is stuck on this job. */
  signal?: AbortSignal;
}

/** “Stop waiting” also holds for the jobs that stood in line, or each of them would bring the notice back. */
function obtainPythonUnlessStopped(): typeof obtainPython {
  const { stops } = useEngineDownload.getState();
  return (signal) =>
    useEngineDownload.getState().stops === stops
      ? obtainPython(signal)
      : Promise.reject(new Error(STOPPED_WAITING));
}

export function askEngine<Job extends keyof Jobs>(
  job: Job,
  given: Jobs[Job]['given'],
  { onEvent, onCase, signal }: Asking = {},
): Promise<Jobs[Job]['answer']> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const cancel = queue.add(
      { id: ++lastId, job, given } as Request,
      (reply) => {
        if (reply.kind === 'event') return onEvent?.(reply.event, reply.closed);
        if (reply.kind === 'events') return reply.events.forEach((event) => onEvent?.(event, false));
        if (reply.kind === 'case') return onCase?.(reply.result, reply.seed);
        signal?.removeEventListener('abort', abort);
        if (reply.kind === 'answer') resolve(reply.answer);
        else reject(new Error(reply.message));
      },
      obtainPythonUnlessStopped(),
    );
    function abort(): void {
      cancel();
      reject(new Error('The job was cancelled.'));
    }
    signal?.addEventListener('abort', abort);
  });
}
