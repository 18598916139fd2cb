import type { View } from '../../analysis/view.ts';
import type { Prediction } from '../../learning/answers.ts';
import type { Fields, Mark } from '../../learning/marking.ts';
import { withAnswer, type GoalSettings } from '../../learning/progress.ts';
import type { Question, QuestionOf, Task } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { questionWords } from '../../language/names.ts';
import { wholeCallCode } from '../../language/narrator/phrases.ts';
import { changeProgress } from '../storage/progress.ts';
import { authored } from '../../language/rich.ts';
import type { Words } from '../words/words.ts';

/** What each kind of question is given. `view` covers the whole run. */
export interface KindProps<Kind extends Task['kind']> {
  scenario: Scenario;
  question: QuestionOf<Kind>;
  view: View;
  /** The form as it stands. */
  fields: Fields;
  onChange(fields: Fields): void;
  /** `null` until there is an answer. */
  mark: Mark | null;
  onSubmit(fields: Fields): void;
}

export function recordAnswer(
  scenario: Scenario,
  question: Question,
  { right, chose, option }: Mark,
  settings?: GoalSettings,
): void {
  const about = { ...(option && { option: option.text }), ...(question.kind === 'goal' && { goal: true }) };
  changeProgress((progress) =>
    withAnswer(progress, scenario, question.id, { right, chose, at: Date.now(), settings, ...about }),
  );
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
    return asks.result(w.outcomes.list(prediction.asked.calls.map((call) => wholeCallCode(call))));
  }
  if (question.kind === 'predict' && question.what === 'box') return questionWords(w.language).nextBox;
  return question.kind === 'predict' && question.what === 'state' ? asks.state : asks.ending;
}
