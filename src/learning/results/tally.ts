/** A class's first attempts, counted by question and by scenario. */
import type { Question } from '../../scenario/quiz.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { own, progressIn, type Answered } from '../progress.ts';
import type { Submission } from './handed-in.ts';

export interface QuestionTally {
  id: string;
  /** `null` if no scenario at hand has it. */
  question: Question | null;
  answered: number;
  right: number;
  /** The wrong first answers that can be named, the commonest first. */
  mistakes: { chose: string; students: number }[];
}

export interface ScenarioTally {
  id: string;
  scenario: Scenario | null;
  /** How many students played it to an end, tried any of its questions, and missed any. */
  played: number;
  tried: number;
  missed: number;
  /** First attempts at all of its questions. */
  answered: number;
  right: number;
  questions: QuestionTally[];
}

export const answerOf = (
  { progress }: Submission,
  scenario: string,
  question: string,
): Answered | undefined => own(progressIn(progress, { id: scenario }).questions, question);

/** In the order of `known`, followed by the scenarios that only the results name. */
export function tallyOf(students: readonly Submission[], known: readonly Scenario[]): ScenarioTally[] {
  const met = new Set(students.flatMap(({ progress }) => Object.keys(progress)));
  const ids = new Set([...known.map(({ id }) => id).filter((id) => met.has(id)), ...met]);
  return [...ids].map((id) => {
    const done = students.map(({ progress }) => progressIn(progress, { id }));
    const asked = new Set(done.flatMap(({ questions }) => Object.keys(questions)));
    const scenario = bestFit(
      known.filter((each) => each.id === id),
      asked,
    );
    const questions = [...new Set([...(scenario?.quiz ?? []).map((each) => each.id), ...asked])].map(
      (question) =>
        tallyQuestion(
          question,
          scenario?.quiz.find((each) => each.id === question) ?? null,
          done.flatMap((each) => own(each.questions, question) ?? []),
        ),
    );
    const answers = done.map((each) => Object.values(each.questions));
    return {
      id,
      scenario,
      played: done.filter(({ runs }) => runs.length > 0).length,
      tried: answers.filter(({ length }) => length > 0).length,
      missed: answers.filter((given) => given.some(({ first }) => !first)).length,
      answered: answers.flat().length,
      right: answers.flat().filter(({ first }) => first).length,
      questions,
    };
  });
}

/** A draft may share its id with the scenario that it started from. The answers show which the class had. */
function bestFit(candidates: readonly Scenario[], asked: ReadonlySet<string>): Scenario | null {
  const covered = ({ quiz }: Scenario): number => quiz.filter(({ id }) => asked.has(id)).length;
  return candidates.toSorted((a, b) => covered(b) - covered(a))[0] ?? null;
}

function tallyQuestion(id: string, question: Question | null, answers: readonly Answered[]): QuestionTally {
  const counts = new Map<string, number>();
  for (const { first, chose } of answers)
    if (!first && chose !== null) counts.set(chose, (counts.get(chose) ?? 0) + 1);
  return {
    id,
    question,
    answered: answers.length,
    right: answers.filter(({ first }) => first).length,
    mistakes: [...counts]
      .map(([chose, students]) => ({ chose, students }))
      .toSorted((a, b) => b.students - a.students),
  };
}

/** The scenarios whose questions were missed most often come first. */
export function hardestFirst(tallies: readonly ScenarioTally[]): ScenarioTally[] {
  return tallies
    .filter(({ answered }) => answered > 0)
    .toSorted((a, b) => a.right / a.answered - b.right / b.answered);
}
