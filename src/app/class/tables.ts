/** A class's results in words: what the page shows, and the rows of its two CSV files. */
import type { Cell } from '../../learning/results/csv.ts';
import type { Submission } from '../../learning/results/handed-in.ts';
import { marksOf, scoreOf, type QuestionTally, type ScenarioTally } from '../../learning/results/tally.ts';
import { nameOf } from '../../language/names.ts';
import { ALL_BOXES } from '../../analysis/diagrams.ts';
import { STATUSES } from '../../core/states.ts';
import { askOf } from '../quiz/answering.ts';
import { authored, plain } from '../../language/rich.ts';
import type { ClassWords } from './words.ts';

export const scenarioName = ({ id, title, sharesTitle }: ScenarioTally, w: ClassWords): string =>
  sharesTitle ? `${w.text(title)} (${id})` : w.text(title);

export function questionText({ id, question }: QuestionTally, w: ClassWords): string {
  if (question?.kind !== 'predict' || question.ask !== null || question.what !== 'result')
    return question ? askOf(question, null, w) : id;
  return w.course.quiz.asks.result(authored(`\`${question.at?.step ?? id}\``));
}

export interface Mistake {
  answer: string;
  /** The misconception, as the author explained it. */
  why: string | null;
  students: number;
}

/** A wrong pick in a log is only an event's number, which says nothing away from the run. */
export function mistakesOf({ question, mistakes }: QuestionTally, w: ClassWords): Mistake[] {
  return mistakes.flatMap(({ chose, option, why, students }): Mistake[] => {
    if (option !== null)
      return [{ answer: authored(w.text(option)), why: why && authored(w.text(why)), students }];
    // The question may have been a prediction when this was answered.
    const term = [...ALL_BOXES, ...STATUSES].find((each) => each === chose);
    if (term) return [{ answer: nameOf(term, w), why: null, students }];
    return question?.kind === 'choice'
      ? [{ answer: w.teaching.results.otherOption(chose), why: null, students }]
      : [];
  });
}

export const percent = (part: number, whole: number): number | null =>
  whole === 0 ? null : Math.round((100 * part) / whole);

export const percentText = (share: number | null): string => (share === null ? '—' : `${share}%`);

/** A column for each question: 1 if the first attempt was right, 0 if not, empty if there was none. */
export function studentRows(
  students: readonly Submission[],
  tallies: readonly ScenarioTally[],
  w: ClassWords,
): Cell[][] {
  const columns = tallies.flatMap(({ id, questions }) => questions.map((question) => `${id}/${question.id}`));
  const rows = students.map(({ student, file, id, progress }) => {
    const { played, marks, answered, right } = scoreOf(progress, tallies);
    const ofTried = [answered, right, percent(right, answered)];
    const ofAll = [marks.length, percent(right, marks.length)];
    return [
      student,
      file,
      played,
      ...ofTried,
      ...ofAll,
      id,
      ...marksOf(progress, tallies).map((mark) => (mark === null ? null : Number(mark))),
    ];
  });
  return [[...w.teaching.results.studentColumns, ...columns], ...rows];
}

export function questionRows(tallies: readonly ScenarioTally[], w: ClassWords): Cell[][] {
  const rows = tallies.flatMap((tally) =>
    tally.questions.map((question) => {
      const { id, answered, right } = question;
      const [commonest] = mistakesOf(question, w);
      const about = [
        scenarioName(tally, w),
        w.text(tally.scenario?.misconception ?? ''),
        id,
        plain(questionText(question, w)),
      ];
      return [
        ...about,
        answered,
        right,
        percent(right, answered),
        plain(commonest?.answer ?? ''),
        commonest?.students ?? null,
        tally.id,
      ];
    }),
  );
  return [w.teaching.results.questionColumns, ...rows];
}
