import type { Prediction } from '../../../learning/answers.ts';
import { own, progressIn } from '../../../learning/progress.ts';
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

/** Whether a prediction could be asked before the model's first request. The others are about a reply. */
export const mayAskAtOpening = ({ quiz }: Scenario, variant: string | null): boolean =>
  quiz.some(
    (question) =>
      question.kind === 'predict' &&
      question.variant === variant &&
      question.what !== 'result' &&
      question.at?.step === undefined &&
      (question.what !== 'ending' || Boolean(question.at)),
  );

/** Each is asked once, and none during a lecture. */
export function isUnanswered(scenario: Scenario, { question }: Posed): boolean {
  const { questions } = progressIn(useProgress.getState().progress, scenario);
  return usePreferences.getState().questions && own(questions, question.id) === undefined;
}
