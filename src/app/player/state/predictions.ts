import type { TurnEvent } from '../../../core/events.ts';
import { ifAnswerable, predictionOf, type Prediction } from '../../../learning/answers.ts';
import { own, progressIn } from '../../../learning/progress.ts';
import { select } from '../../../learning/select.ts';
import type { QuestionOf } from '../../../scenario/quiz.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { usePreferences } from '../../storage/preferences.ts';
import { useProgress } from '../../storage/progress.ts';

export interface Posed {
  question: QuestionOf<'predict'>;
  /** The event at which it is asked. */
  seq: number;
  /** `null` while the worker has yet to compute the answer. */
  prediction: Prediction | null;
}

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

/** Each is asked once, and none during a lecture. */
export function isUnanswered(scenario: Scenario, { question }: Posed): boolean {
  const { questions } = progressIn(useProgress.getState().progress, scenario);
  return usePreferences.getState().questions && own(questions, question.id) === undefined;
}
