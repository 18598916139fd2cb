import type { View } from '../../analysis/view.ts';
import type { Text } from '../../core/text.ts';
import type { Prediction } from '../../learning/answers.ts';
import type { Question, QuestionOf, Task } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { wholeCallCode } from '../player/story/phrases.ts';
import { authored } from '../words/rich.ts';
import type { Words } from '../words/words.ts';

export interface Outcome {
  right: boolean;
  /** What was chosen, where that can be named. */
  chose?: string;
  /** What to say about this very answer, before the question's own explanation. */
  because?: Text;
}

/** What each kind of question is given. `view` covers the whole run. */
export interface KindProps<Kind extends Task['kind']> {
  scenario: Scenario;
  question: QuestionOf<Kind>;
  view: View;
  outcome: Outcome | null;
  onAnswer(outcome: Outcome): void;
}

/** The author's wording, or else ours. */
export function askOf(question: Question, prediction: Prediction | null, w: Words): string {
  const { asks } = w.course.quiz;
  if (question.ask !== null) return authored(w.text(question.ask));
  if (question.kind === 'fill') return asks[question.form];
  if (
    prediction?.asked.type === 'calls_requested' &&
    question.kind === 'predict' &&
    question.what === 'result'
  ) {
    return asks.result(w.outcomes.list(prediction.asked.calls.map(wholeCallCode)));
  }
  return question.kind === 'predict' && question.what === 'state' ? asks.state : asks.ending;
}
