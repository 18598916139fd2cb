/** A class's first attempts, counted by question, by scenario and by student. */
import { primary, type Text } from '../../core/text.ts';
import { LAB_GOAL } from '../../scenario/lab.ts';
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { best, byLesson, rankByScore, type Count, type Editions } from '../editions.ts';
import { sameText } from '../identity.ts';
import { asGoal, own, type Answered, type GoalSettings, type Progress } from '../progress.ts';
import { optionChosen, workOf, type Work } from './matching.ts';

export interface Mistake {
  chose: string;
  /** The option's words, if it was an option and they are known. */
  option: Text | null;
  /** The misconception behind it, as the author explained it. */
  why: Text | null;
  students: number;
}

export interface QuestionTally {
  id: string;
  /** `null` if no scenario at hand has it. */
  question: Question | null;
  /** Whether each first attempt was right, by the progress that it is part of. */
  marks: Map<Progress, boolean>;
  /** For a goal: who says that they solved it, and with which settings, if their file has them. */
  claims: Map<Progress, GoalSettings | null>;
  answered: number;
  right: number;
  /** The wrong first answers, the commonest first. */
  mistakes: Mistake[];
}

export interface ScenarioTally {
  /** Its id, and from the second scenario with that id on, `id~2`. */
  id: string;
  title: Text;
  /** Whether another scenario has the same title, as a copy and its original do. */
  sharesTitle: boolean;
  scenario: Scenario | null;
  /** Who played it to an end. */
  players: Set<Progress>;
  /** How many students tried any of its questions, and missed any. */
  tried: number;
  missed: number;
  /** First attempts at all of its questions. */
  answered: number;
  right: number;
  questions: QuestionTally[];
}

/** Whether these settings solved the goal when it was played again. `null` if it has not been. */
export type Replayed = (question: Question, settings: GoalSettings) => boolean | null;

/** In the order of `known`, followed by the scenarios that only the results name. */
export function tallyOf(
  students: readonly { progress: Progress }[],
  known: readonly Scenario[],
  replayed: Replayed = () => null,
): ScenarioTally[] {
  const seen = new Map<string, number>();
  const tallies = workOf(
    students.map(({ progress }) => progress),
    known,
  )
    .flatMap(withoutLabMarks)
    .map((work) => {
      const nth = (seen.get(work.id) ?? 0) + 1;
      seen.set(work.id, nth);
      return tallyScenario(nth === 1 ? work.id : `${work.id}~${nth}`, work, replayed);
    });
  const titles = tallies.map(({ title }) => primary(title));
  return tallies.map((tally) => {
    const title = primary(tally.title);
    return { ...tally, sharesTitle: titles.indexOf(title) !== titles.lastIndexOf(title) };
  });
}

/** An ordinary scenario may have a question with a lab's id, which its version at hand then shows. */
function isLabMark(answer: Answered, versions: readonly Scenario[]): boolean {
  return versions.length > 0 ? versions.some(({ lab }) => lab) : answer.goal === true && !answer.settings;
}

/** A file can say anything, so a lab is graded only by running its code. */
function withoutLabMarks(work: Work): Work[] {
  const { versions } = work;
  let isLab = versions.some(({ lab }) => lab);
  const records = new Map(work.records);
  for (const [progress, record] of work.records) {
    const { [LAB_GOAL]: mark, ...questions } = record.questions;
    if (!mark || !isLabMark(mark, versions)) continue;
    isLab = true;
    records.set(progress, { ...record, questions });
  }
  const hasQuestions =
    versions.some(({ quiz }) => quiz.length > 0) ||
    [...records.values()].some(({ questions }) => Object.keys(questions).length > 0);
  return isLab && !hasQuestions ? [] : [{ ...work, records }];
}

function tallyScenario(id: string, work: Work, replayed: Replayed): Omit<ScenarioTally, 'sharesTitle'> {
  const [scenario = null] = work.versions;
  const records = [...work.records];
  const asked = records.flatMap(([, { questions }]) => Object.keys(questions));
  const questions = [...new Set([...(scenario?.quiz ?? []).map((each) => each.id), ...asked])].map(
    (question) => tallyQuestion(question, work, replayed),
  );
  const marks = questions.flatMap((question) => [...question.marks]);
  const wrong = marks.filter(([, right]) => !right);
  return {
    id,
    title: scenario?.title ?? work.title ?? work.id,
    scenario,
    players: new Set(records.flatMap(([progress, { runs }]) => (runs.length > 0 ? [progress] : []))),
    tried: new Map(marks).size,
    missed: new Map(wrong).size,
    answered: marks.length,
    right: marks.length - wrong.length,
    questions,
  };
}

function tallyQuestion(id: string, { versions, records }: Work, replayed: Replayed): QuestionTally {
  const asked = versions.flatMap(({ quiz }) => quiz.filter((each) => each.id === id));
  const [question = null] = asked;
  const claims: QuestionTally['claims'] = new Map();
  const answers = [...records].flatMap(([progress, { questions }]): [Progress, Answered][] => {
    const answer = own(questions, id);
    if (!answer) return [];
    if (question?.kind !== 'goal') return [[progress, answer]];
    const { first: claimed, settings } = asGoal(answer);
    if (claimed || settings) claims.set(progress, settings ?? null);
    const solved = (settings && replayed(question, settings)) ?? claimed;
    return [[progress, asGoal({ ...answer, first: solved, latest: solved })]];
  });
  const wrong = answers.map(([, answer]) => answer).filter(({ first }) => !first);
  return {
    id,
    question,
    marks: new Map(answers.map(([progress, { first }]) => [progress, first])),
    claims,
    answered: answers.length,
    right: answers.length - wrong.length,
    mistakes: mistakesIn(wrong, asked),
  };
}

function mistakesIn(wrong: readonly Answered[], asked: readonly Question[]): Mistake[] {
  const options = asked.flatMap((question) => (question.kind === 'choice' ? question.options : []));
  const mistakes = new Map<string, Mistake>();
  for (const answer of wrong) {
    const { chose } = answer;
    if (chose === null) continue;
    const words = optionChosen(answer, asked);
    const written = options.find(({ text, correct }) => !correct && words !== null && sameText(text, words));
    const option = written?.text ?? words;
    const key = option === null ? `chose ${chose}` : `option ${primary(option)}`;
    const students = (mistakes.get(key)?.students ?? 0) + 1;
    mistakes.set(key, { chose, option, why: written?.why ?? null, students });
  }
  return [...mistakes.values()].toSorted((a, b) => b.students - a.students);
}

/** Whether the first attempt was right; `null` if there was none. */
type Mark = boolean | null;

export interface Score {
  /** Lessons played to an end. */
  played: number;
  /** One for each question that counts. Of a lesson with several editions, only the student's best does. */
  marks: Mark[];
  answered: number;
  right: number;
}

/** One for each question, in every edition. */
export const marksOf = (progress: Progress, tallies: readonly ScenarioTally[]): Mark[] =>
  tallies.flatMap(({ questions }) => questions.map((each) => each.marks.get(progress) ?? null));

export const lessonsIn = (tallies: readonly ScenarioTally[]): Editions<ScenarioTally>[] =>
  byLesson(tallies.map((tally) => ({ ...tally, edition: tally.scenario?.edition })));

const countOf = (marks: readonly Mark[]): Count => ({
  asked: marks.length,
  answered: marks.filter((mark) => mark !== null).length,
  right: marks.filter(Boolean).length,
});

export function scoreOf(progress: Progress, tallies: readonly ScenarioTally[]): Score {
  const lessons = lessonsIn(tallies);
  const counted = lessons.map((editions) =>
    best(editions, (tally) => rankByScore(countOf(marksOf(progress, [tally])))),
  );
  const marks = marksOf(progress, counted);
  const { answered, right } = countOf(marks);
  const played = lessons.filter((editions) => editions.some(({ players }) => players.has(progress))).length;
  return { played, marks, answered, right };
}

/** The scenarios whose questions were missed most often come first. */
export function hardestFirst(tallies: readonly ScenarioTally[]): ScenarioTally[] {
  return tallies
    .filter(({ answered }) => answered > 0)
    .toSorted((a, b) => a.right / a.answered - b.right / b.answered);
}
