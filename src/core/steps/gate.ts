/** `verifying`: what the gate does with a final message. `judgeClaim` in `turn.ts` decides. */
import { gateFeedback } from '../context/prompts.ts';
import type { Turn } from '../lifetimes.ts';
import type { FinalMessage, Shortfall } from '../policy/contract.ts';
import { shortfallOf } from '../policy/shortfall.ts';
import type { Stop } from '../policy/stop-rules.ts';
import { resultsOf, runChecks, visibleChecks } from './checks.ts';
import { stopAt } from './stopping.ts';
import { addToHistory, emit } from './turn-state.ts';
import { pause, until, type Steps } from './waiting.ts';

export type Judgement =
  | { outcome: 'accepted' | 'refused' | 'stands'; shortfall: Shortfall }
  | { outcome: 'no_claim' | 'unchecked' | 'overtaken'; shortfall?: never }
  | { outcome: 'blocked'; objection: string; shortfall?: never };

const OVERTAKEN = { outcome: 'overtaken' } as const;

/** A message that the model has not read overtakes its final one, however far the judging has got. */
export function* unlessOvertaken<Result>(
  turn: Turn,
  judging: Steps<Result>,
): Steps<Result | typeof OVERTAKEN> {
  // A workflow's code reads no messages, so none can overtake it.
  const hasUnreadInput = (): boolean =>
    turn.state === 'verifying' && turn.session.pendingInput.length > 0 && !turn.step.byCode;
  if (hasUnreadInput()) return OVERTAKEN;
  // Checks that are already running may finish.
  const result = yield* until(judging, (need) => (need === null && hasUnreadInput() ? OVERTAKEN : null));
  if (result === OVERTAKEN) yield* pause(turn);
  return result;
}

/** Runs the visible checks, and returns all that stands between the work and the contract. */
export function* inspectWork(turn: Turn, message: FinalMessage): Steps<Shortfall> {
  const { work } = turn;
  const checks = visibleChecks(turn);
  // A person's edit wipes the evidence, and then the checks run again.
  while (work.evidence.length < checks.length) {
    const results = resultsOf(turn, yield* runChecks(turn, checks));
    work.evidence = results;
    emit(turn, 'harness', { type: 'checks_finished', purpose: 'gate', results });
    yield* pause(turn);
  }
  return shortfallOf(turn, { ...work, checks: work.evidence, message });
}

export function letThrough(turn: Turn, judgement: Judgement): void {
  turn.work.claimStands = judgement.outcome === 'stands';
  logJudgement(turn, judgement, null, null);
}

/** Returns the stop, if the model may not be asked again after all. */
export function sendBack(turn: Turn, judgement: Judgement): Stop | null {
  const { work } = turn;
  const { version } = turn.session.snapshot;
  const isRefused = judgement.outcome === 'refused';
  const objection = judgement.outcome === 'blocked' ? judgement.objection : null;
  const feedback = isRefused
    ? gateFeedback(turn.task, version, work.evidence, judgement.shortfall)
    : objection;
  if (feedback) addToHistory(turn, { kind: 'feedback', text: feedback });
  if (isRefused) work.refusedOn = [...work.refusedOn, version];
  const refusals = isRefused ? work.refusedOn.filter((refused) => refused === version).length : 0;
  const stop = stopAt(turn, 'after_claim', { refusals });
  logJudgement(turn, judgement, feedback, stop);
  // The next claim is checked afresh, even on the same version: a check may be flaky.
  if (!stop) work.evidence = [];
  return stop;
}

function logJudgement(turn: Turn, judgement: Judgement, feedback: string | null, stop: Stop | null): void {
  const { outcome, shortfall = null } = judgement;
  emit(turn, 'harness', { type: 'claim_judged', outcome, shortfall, feedback, stop });
}
