import { sectionsOf } from '../analysis/view.ts';
import type { Warning } from '../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Selector } from '../scenario/quiz.ts';

/** The events that fit every part of a selector, in the order in which they happened. */
export function eventsFitting(
  selector: Selector,
  events: readonly TurnEvent[],
  warnings: readonly Warning[],
): TurnEvent[] {
  const { step, agent, event: type, state, status, warning, turn, nth } = selector;
  const requests = sectionsOf(events).filter(({ reply }) => reply?.step === step);
  const raised = warnings.filter(({ kind }) => kind === warning);
  // Otherwise `event: turn_ended` would find a subagent's ending before the task's.
  const anyAgent = agent === undefined && (step !== undefined || warning !== undefined);
  const matches = events.filter(
    (event) =>
      (anyAgent || event.agent === agent) &&
      (step === undefined ||
        requests.some(
          (section) =>
            section.turn === event.turn &&
            section.request === event.request &&
            section.parentCall === event.parentCall,
        )) &&
      (status === undefined || (event.type === 'result_recorded' && event.result.status === status)) &&
      (warning === undefined || raised.some(({ at }) => at === event.seq)) &&
      event.type === (type ?? event.type) &&
      event.state === (state ?? event.state) &&
      event.turn === (turn ?? event.turn),
  );
  if (nth === undefined) return matches;
  return nth < 0 ? matches.slice(-1) : matches.slice(nth - 1, nth);
}
