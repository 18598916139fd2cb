/** After the loop has stopped. The turn is closed first, and only then is the task's ending worked out. */
import type { Turn } from './lifetimes.ts';
import type { Closure } from './policy/verdict.ts';
import type { Ending } from './states.ts';
import {
  announceEnding,
  cleanUp,
  closeTurn,
  logBaseline,
  runRemainingChecks,
  saveThread,
} from './steps/closing.ts';
import { recordOpenCalls } from './steps/record.ts';
import { enter, pause, type Steps } from './steps/waiting.ts';

export function* finish(turn: Turn, closure: Closure): Steps<Ending> {
  // From here on, an interrupt or an edit comes too late.
  turn.work.closure = closure;
  yield* enter(turn, 'finalizing');

  // A call without a result would break every later request of the thread.
  recordOpenCalls(turn);
  closeTurn(turn, closure);

  // The hidden checks, and any that the gate did not run on the work as it stands.
  yield* runRemainingChecks(turn);
  // A turn that stopped short is measured against how things stood at its start.
  logBaseline(turn, closure);
  yield* pause(turn);

  for (const command of turn.settings.cleanup) yield* cleanUp(turn, command);
  saveThread(turn);

  // The ending follows from the closure and the checks, whatever the model said.
  return announceEnding(turn, closure);
}
