/** How far a learner has got: in each lesson, in each unit and in the course. */
import {
  countedRuns,
  editionInUse,
  hasPassed,
  lessonsOf,
  numberOf,
  whereToContinue,
  type Unfinished,
} from '../../learning/course.ts';
import type { Editions } from '../../learning/editions.ts';
import { answersTo, hasWork, progressIn, type Progress } from '../../learning/progress.ts';
import type { CatalogEntry } from '../../scenario/catalog.ts';

export interface Learner {
  progress: Progress;
  /** The id of the lesson or lab that was open last. */
  lastOpen: string | null;
  withQuestions: boolean;
  hasCode(entry: CatalogEntry): boolean;
}

/** A lesson or a lab. */
export interface Standing {
  editions: Editions<CatalogEntry>;
  /** A finished edition, or else the one in use. */
  entry: CatalogEntry;
  /** Lessons and labs are each counted from 1. */
  number: number;
  runs: { played: number; all: number };
  questions: { right: number; all: number };
  begun: boolean;
  finished: boolean;
}

export interface Step {
  lesson: Standing;
  unfinished: Unfinished;
}

export function standingIn(editions: Editions<CatalogEntry>, number: number, learner: Learner): Standing {
  const { progress, lastOpen, withQuestions, hasCode } = learner;
  const inEdition = (entry: CatalogEntry): Standing => {
    const answers = answersTo(progress, entry);
    const runs = countedRuns(progress, entry);
    const questions = withQuestions ? entry.questions : [];
    const played = runs.filter((run) => run.played).length;
    const right = questions.filter((question) => answers.get(question)?.latest).length;
    return {
      editions,
      entry,
      number,
      runs: { played, all: runs.length },
      questions: { right, all: questions.length },
      begun: hasWork(progressIn(progress, entry)) || hasCode(entry),
      finished: entry.lab ? hasPassed(progress, entry) : played === runs.length && right === questions.length,
    };
  };
  return (
    editions.map(inEdition).find(({ finished }) => finished) ??
    inEdition(editionInUse(progress, editions, ({ id }) => id === lastOpen))
  );
}

export function standings(entries: readonly CatalogEntry[], learner: Learner): Standing[] {
  const lessons = lessonsOf(entries);
  return lessons.map((editions) => standingIn(editions, numberOf(lessons, editions[0]), learner));
}

/** Where to go on among these lessons, or `null` when nothing is left in them. */
export function nextStep(lessons: readonly Standing[], learner: Learner): Step | null {
  const entries = lessons.flatMap(({ editions }) => editions);
  const unfinished = whereToContinue(learner.progress, entries, learner.lastOpen, learner.withQuestions);
  const lesson = unfinished && lessons.find(({ editions }) => editions.includes(unfinished.entry));
  return lesson ? { lesson, unfinished } : null;
}
