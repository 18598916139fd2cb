/** A learner's way through the course: the order of its lessons, and how far each has got. */
import type { CatalogEntry } from '../scenario/catalog.ts';
import { LAB_GOAL } from '../scenario/lab.ts';
import { countedRuns } from './counted-runs.ts';
import { best, byLesson, type Editions } from './editions.ts';
import { isSameScenario, type Identity } from './identity.ts';
import { answersTo, hasWork, own, progressIn, type Progress } from './progress.ts';

export { countedRuns, type CountedRun } from './counted-runs.ts';

export const inCourseOrder = (entries: readonly CatalogEntry[]): CatalogEntry[] =>
  entries.toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));

export const lessonsOf = (entries: readonly CatalogEntry[]): Editions<CatalogEntry>[] =>
  byLesson(inCourseOrder(entries));

/** Lessons and labs are each counted from 1. */
export function numberOf(lessons: readonly Editions<CatalogEntry>[], entry: CatalogEntry): number {
  const alike = lessons.filter(([first]) => first.lab === entry.lab);
  return alike.findIndex((editions) => editions.includes(entry)) + 1;
}

/** `at` is the index of the scenario's lesson, or −1 if the course does not hold it. */
export function placeInCourse(
  entries: readonly CatalogEntry[],
  scenario: Identity,
): { lessons: Editions<CatalogEntry>[]; at: number } {
  const lessons = lessonsOf(entries);
  return {
    lessons,
    at: lessons.findIndex((editions) => editions.some((entry) => isSameScenario(entry, scenario))),
  };
}

export const hasPassed = (progress: Progress, lab: Identity): boolean =>
  own(progressIn(progress, lab).questions, LAB_GOAL)?.latest === true;

/** What is left in a lesson: a run to play, a lab to pass, or only questions. */
export type Unfinished = { entry: CatalogEntry } & (
  | { left: 'run'; variant: string | null }
  | { left: 'lab' | 'questions' }
);

export function unfinishedIn(
  progress: Progress,
  entry: CatalogEntry,
  withQuestions: boolean,
): Unfinished | null {
  if (entry.lab && !hasPassed(progress, entry)) return { entry, left: 'lab' };
  const run = countedRuns(progress, entry).find(({ played }) => !played);
  if (run) return { entry, left: 'run', variant: run.variant };
  // A wrong answer holds nobody back. It comes again in the review.
  const untried = withQuestions && answersTo(progress, entry).size < entry.questions.length;
  return untried ? { entry, left: 'questions' } : null;
}

/** The edition that the learner has got furthest in. `preferred` settles a tie. */
export function editionInUse(
  progress: Progress,
  editions: Editions<CatalogEntry>,
  preferred: (entry: CatalogEntry) => boolean = () => false,
): CatalogEntry {
  return best(editions, (entry) => {
    const runs = countedRuns(progress, entry);
    const done = runs.filter(({ played }) => played).length + answersTo(progress, entry).size;
    return [done / (runs.length + entry.questions.length), Number(preferred(entry))];
  });
}

/** Looks from the lesson that was open last, or else the furthest with any work, and then round the course. */
export function whereToContinue(
  progress: Progress,
  entries: readonly CatalogEntry[],
  lastOpen: string | null,
  withQuestions: boolean,
): Unfinished | null {
  const lessons = lessonsOf(entries);
  const wasOpen = ({ id }: CatalogEntry): boolean => id === lastOpen;
  const isBegun = (entry: CatalogEntry): boolean => hasWork(progressIn(progress, entry));
  const open = lessons.findIndex((editions) => editions.some(wasOpen));
  const furthest = lessons.findLastIndex((editions) => editions.some(isBegun));
  const start = open >= 0 ? open : Math.max(furthest, 0);
  const left = [...lessons.slice(start), ...lessons.slice(0, start)].find((editions) =>
    editions.every((entry) => unfinishedIn(progress, entry, withQuestions)),
  );
  if (!left) return null;
  const entry = left.find((each) => wasOpen(each) && isBegun(each)) ?? editionInUse(progress, left, wasOpen);
  return unfinishedIn(progress, entry, withQuestions);
}
