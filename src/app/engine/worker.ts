/** Runs live here, off the page's thread, so that no scenario can freeze the page. */
import { openingOf } from '../../runs/opening.ts';
import { listenOnce } from './listen-once.ts';
import type { Jobs, Reply, Request } from './messages.ts';

const send = (reply: Reply): void => postMessage(reply);

/** A student's first move waits for this file, so it holds the opening alone. */
async function answerTo(request: Request): Promise<Jobs[keyof Jobs]['answer']> {
  if (request.job === 'opening') return openingOf(request.given.plan);
  return (await import('./jobs.ts')).perform(request, send);
}

// One job at a time: two runs must never share the sandbox.
let queue = Promise.resolve();

listenOnce(({ data: request }: MessageEvent<Request>) => {
  const { id } = request;
  queue = queue
    .then(() => answerTo(request))
    .then(
      (answer) => send({ id, kind: 'answer', answer }),
      (error: unknown) => send({ id, kind: 'error', message: String(error) }),
    );
});
