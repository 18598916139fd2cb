/** What the player finds in a run's events. The first move needs none of it, so it is downloaded later. */
import type { TurnEvent } from '../../../core/events.ts';
import { ifAnswerable, predictionOf } from '../../../learning/answers.ts';
import { select } from '../../../learning/select.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import type { Posed } from './predictions.ts';

export { findWarnings } from '../../../analysis/warnings/warnings.ts';

/** The predictions that a run of the instructor's can pose, as far as it has been computed. */
export function posedIn(
  { quiz }: Scenario,
  variant: string | null,
  events: readonly TurnEvent[],
  running: boolean,
): Posed[] {
  return quiz.flatMap((question) => {
    if (question.kind !== 'predict' || question.variant !== variant) return [];
    const prediction = ifAnswerable(() => predictionOf(question, events));
    const early =
      running && question.what === 'result'
        ? select(events, { ...question.at, event: 'calls_requested' })[0]
        : undefined;
    const asked = prediction?.asked ?? early;
    return asked ? [{ question, seq: asked.seq, prediction }] : [];
  });
}
