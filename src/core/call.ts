/**
 * One tool call, from the model's request to its result.
 *
 * The model only asks. The harness decides whether the call runs.
 * Run or refused, the call gets one result, and that result is all that the model learns of it.
 */
import type { Outcome, Turn } from './lifetimes.ts';
import type { Closure } from './policy/verdict.ts';
import { execute } from './steps/execute.ts';
import { abort, notRun } from './steps/outcome.ts';
import { parse } from './steps/parse.ts';
import { applyAnswer, askForApproval, checkPermission, logDecision } from './steps/permit.ts';
import { guardianInterrupts, logProgress, noteProgress } from './steps/progress.ts';
import { record } from './steps/record.ts';
import { stopAt } from './steps/stopping.ts';
import { spend } from './steps/turn-state.ts';
import { enter, type Steps } from './steps/waiting.ts';
import type { Call } from './tools/calls.ts';
import type { Version } from './workspace-port.ts';

/** Returns a closure if the turn must stop here, and `null` if it goes on. */
export function* handleCall(turn: Turn, call: Call): Steps<Closure | null> {
  // Does it name a real tool, with the arguments that the tool takes?
  yield* parse(turn, call);
  const before = turn.session.snapshot.version;

  const outcome = yield* runIfAllowed(turn, call);
  if (outcome === 'cancelled') return { turn: 'interrupted', by: turn.settings.reviewer };

  // Output and refusal take the same way: into the history, as this call's result.
  // A refusal does not stop the turn. The model reads it in the next request, and may try another way.
  yield* record(turn, call, outcome);
  return yield* checkProgress(turn, call, outcome, before);
}

function* runIfAllowed(turn: Turn, call: Call): Steps<Outcome | 'cancelled'> {
  const isValid = call.action.kind !== 'invalid';
  if (isValid) yield* enter(turn, 'checking_permission');

  // Nothing runs once a budget is spent, or if the model is only repeating itself.
  const stop = stopAt(turn, 'before_call', { call });
  if (stop) return abort(turn, call, stop);
  if (!isValid) {
    spend(turn, { toolCalls: 1 });
    return notRun('invalid');
  }

  // The rules, the approval policy and the sandbox together say: run, ask or refuse.
  const permission = yield* checkPermission(turn, call);
  const tooRisky = stopAt(turn, 'before_risk', { risk: permission.risk });
  if (tooRisky) return abort(turn, call, tooRisky);

  // A refused call counts against the budget too, or the model could ask for ever.
  spend(turn, { toolCalls: 1 });
  let decision = logDecision(turn, call, permission.decision);
  if (decision.verdict === 'refuse') return notRun('forbidden', { decision });

  if (decision.verdict === 'ask') {
    // The turn waits for the user, or for the guardian: a second model that answers in their place.
    const approval = yield* askForApproval(turn, call, decision);
    if (approval.answer === 'cancel') return 'cancelled';
    decision = yield* applyAnswer(turn, call, permission, approval);
    if (decision.verdict === 'refuse') return notRun('denied', { rationale: approval.rationale });
  }

  // Even now it can fail, time out, or be blocked by the sandbox. Each of those is a result too.
  return yield* execute(turn, call, decision);
}

function* checkProgress(turn: Turn, call: Call, outcome: Outcome, before: Version): Steps<Closure | null> {
  yield* enter(turn, 'checking_progress');
  const progress = noteProgress(turn, call, outcome, before);
  // The turn stops if this call was aborted, the edits go round in circles, or a budget is spent.
  const stop = outcome.stop ?? stopAt(turn, 'after_call', {});
  logProgress(turn, call, progress, stop);

  // It also stops once the guardian has denied three calls in a row.
  if (guardianInterrupts(turn)) return { turn: 'interrupted', by: 'guardian' };
  return stop ? { turn: 'failed', stop } : null;
}
