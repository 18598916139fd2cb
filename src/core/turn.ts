/**
 * One turn of a coding agent, from the user's message to its ending. Start reading here.
 *
 * The loop does no I/O. A step that needs the outside world, such as the model's reply, yields that need.
 * `driver.ts` then resumes the loop with the answer. Read `yield*` as you would read `await`.
 */
import { handleCall } from './call.ts';
import { finish } from './finish.ts';
import type { Turn } from './lifetimes.ts';
import { claimOf, isMet } from './policy/contract.ts';
import type { Closure } from './policy/verdict.ts';
import type { FinalReply } from './protocol.ts';
import type { Ending } from './states.ts';
import { askModel } from './steps/ask-model.ts';
import { buildContext } from './steps/build-context.ts';
import { runBaseline } from './steps/checks.ts';
import { inspectWork, letThrough, sendBack, unlessOvertaken, type Judgement } from './steps/gate.ts';
import { start } from './steps/start.ts';
import { enter, interruptible, type Steps } from './steps/waiting.ts';

export function* runTurn(turn: Turn): Steps<Ending> {
  // An interrupt, or a model that throws, stops the loop wherever it is waiting.
  const closure = yield* interruptible(turn, loop(turn));
  // The closure says why the loop stopped. Whether the task is done is worked out afterwards.
  return yield* finish(turn, closure);
}

function* loop(turn: Turn): Steps<Closure> {
  // Lock the settings, and put the instructions and the task into the history.
  yield* start(turn);

  while (true) {
    // The model remembers nothing, so each request carries the whole history.
    const request = yield* buildContext(turn);
    const reply = yield* askModel(turn, request);
    // The stream broke on every retry.
    if (reply.kind === 'lost') return { turn: 'failed', stop: reply.stop };

    if (reply.kind === 'calls') {
      // Each call adds its result to the history. The model reads it in the next request.
      for (const call of reply.calls) {
        const closure = yield* handleCall(turn, call);
        if (closure) return closure;
      }
    } else {
      // A reply without calls is a final message: the model thinks that it has finished.
      yield* enter(turn, 'verifying');
      const judgement = yield* unlessOvertaken(turn, judgeClaim(turn, reply));
      const closure = closeOrContinue(turn, reply, judgement);
      if (closure) return closure;
    }
  }
}

/** The gate. "Done" is only a claim, so the harness checks the work itself. */
export function* judgeClaim(turn: Turn, { message, revisable }: FinalReply): Steps<Judgement> {
  // The checks first run on the starting files, to have something to compare with.
  yield* runBaseline(turn);
  // A model that gives up, or admits to limits, claims nothing that could be refused.
  if (claimOf(message) !== 'success') return { outcome: 'no_claim' };
  if (!turn.settings.gate) return { outcome: 'unchecked' };

  const shortfall = yield* inspectWork(turn, message);
  if (isMet(shortfall)) return { outcome: 'accepted', shortfall };
  // A false claim goes back to the model, unless the model would only stand by it.
  return { outcome: revisable ? 'refused' : 'stands', shortfall };
}

/** A final message closes the turn, unless the gate refused it or the user has said more since. */
export function closeOrContinue(turn: Turn, reply: FinalReply, judgement: Judgement): Closure | null {
  if (judgement.outcome === 'refused' || judgement.outcome === 'overtaken') {
    // The model is asked again, and told why. Too many refusals or a spent budget stop that.
    const stop = sendBack(turn, judgement);
    return stop ? { turn: 'failed', stop } : null;
  }
  letThrough(turn, judgement);
  return { turn: 'completed', message: reply.message };
}
