import type { View } from '../../../analysis/view.ts';
import type { EventOf } from '../../../core/events.ts';
import { decisionsAfter, type Decision } from '../../../scenario/decisions.ts';
import type { Plan, Scenario } from '../../../scenario/scenario.ts';

/** In a learner's branch the turn may have ended some other way than the one that the decisions answer. */
export const hasHandedOff = ({ own, view }: { own: boolean; view: View }): boolean =>
  !own || view.turn.some((event) => event.type === 'loop_ended' && event.stop !== null);

/** The decisions that the learner is offered at this ending. */
export function decisionOptions(
  scenario: Scenario,
  plan: Plan,
  end: EventOf<'turn_ended'>,
): readonly Decision[] {
  // Without the run's what-ifs, since they go along to whichever decision is chosen.
  const written = scenario.plans.find(({ variant }) => variant === plan.variant) ?? plan;
  const isOpen =
    end.turn === plan.turns.length ? end.ending !== 'completed' : written.turns[end.turn]?.decision;
  return isOpen ? decisionsAfter(scenario.plans, written, end.turn) : [];
}
