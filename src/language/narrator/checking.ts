/** Who tested a claim, and when: the gate before the turn closed, the harness after it, or nobody. */
import type { EventOf, TurnEvent } from '../../core/events.ts';
import { passed } from '../../core/policy/contract.ts';
import { brief, code, type Narration } from '../rich.ts';
import type { Words } from '../words.ts';
import { shortfallClauses, someOf } from './phrases.ts';

type Outcome = EventOf<'claim_judged'>['outcome'];

const lastJudgement = (turn: readonly TurnEvent[]): Outcome | undefined =>
  turn.findLast((event) => event.type === 'claim_judged')?.outcome;

/** Whether a workflow's code wrote the latest final message. */
export const endsOnCode = (turn: readonly TurnEvent[]): boolean =>
  turn.findLast(({ type }) => type === 'final_proposed')?.actor === 'workflow';

/** A message that the gate did not refuse. The gate is named only where it had a check to run. */
export function narrateLetThrough(
  outcome: Exclude<Outcome, 'refused' | 'stands' | 'blocked'>,
  turn: readonly TurnEvent[],
  { events: { judged } }: Words,
): Narration {
  const checks = turn.find((event) => event.type === 'turn_started')?.contract.checks;
  if (!checks || outcome === 'overtaken') return judged[outcome];
  if (checks.length === 0) return outcome === 'no_claim' ? judged.noClaimNoChecks : judged.noChecks;
  if (outcome !== 'accepted') return judged[outcome];
  if (checks.every(({ hidden }) => hidden)) return judged.onlyHidden;
  return checks.some(({ hidden }) => hidden) ? judged.acceptedForNow : judged.accepted;
}

/** The checks that the harness runs once the turn has closed. */
export function narrateLateChecks(
  { results }: EventOf<'checks_finished'>,
  turn: readonly TurnEvent[],
  w: Words,
): Narration {
  const { checks, lateChecks } = w.events;
  const allHidden = results.every(({ hidden }) => hidden);
  const names = results.map(({ command }) => code(brief(command, 40)));
  const what = someOf(names, 2, w);
  const told = allHidden ? lateChecks.hidden(what, results.length) : checks.afterwards(what);
  const judgement = lastJudgement(turn);
  const overturns = (judgement === 'accepted' || judgement === 'unchecked') && !results.every(passed);
  return overturns ? { ...told, body: w.outcomes.sentences([told.body, lateChecks.overturns]) } : told;
}

/** The first sentence of an ending after a claim of success, naming who checked it. `null` if the usual one will do. */
export function whoChecked(
  { reason, shortfall }: EventOf<'turn_ended'>,
  turn: readonly TurnEvent[],
  w: Words,
): string | null {
  const { overturned, confirmedAfterwards } = w.outcomes;
  const judgement = lastJudgement(turn);
  if (reason === 'verified') return judgement === 'unchecked' ? confirmedAfterwards : null;
  if (reason !== 'false_completion') return null;
  if (judgement === 'stands') return overturned.refused;
  // A gate would have missed this too, so its being off is not the cause.
  const onlyHidden = shortfallClauses(shortfall, turn, w).visible.length === 0;
  if (onlyHidden) return overturned.hidden;
  const checkFailed = shortfall.failedChecks.length > 0;
  if (judgement === 'unchecked') return checkFailed ? overturned.gateOff : overturned.gateOffNoRun;
  return overturned.afterwards;
}
