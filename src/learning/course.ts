/** A learner's way through the course: the order of its lessons, and how far each has got. */
import type { CatalogEntry } from '../scenario/catalog.ts';
import { answersTo, hasWork, progressIn, type Progress } from './progress.ts';

export const inCourseOrder = (entries: readonly CatalogEntry[]): CatalogEntry[] =>
  entries.toSorted((a, b) => (a.order ?? Number.MAX_VALUE) - (b.order ?? Number.MAX_VALUE));

export interface CountedRun {
  variant: string | null;
  played: boolean;
}

/** The runs that progress counts: the lesson's path, or without one, every run. */
export function countedRuns(progress: Progress, entry: CatalogEntry): CountedRun[] {
  const { runs } = progressIn(progress, entry);
  const path = entry.path ?? [[null], ...entry.variants.map(({ id }) => [id])];
  return path.map((variants) => ({
    variant: variants[0] ?? null,
    played: variants.some((variant) => runs.includes(variant ?? '')),
  }));
}

/** What is left in a lesson: a run to play, or only questions. */
export type Unfinished = { entry: CatalogEntry } & (
  { left: 'run'; variant: string | null } | { left: 'questions' }
);

export function unfinishedIn(
  progress: Progress,
  entry: CatalogEntry,
  withQuestions: boolean,
): Unfinished | null {
  const run = countedRuns(progress, entry).find(({ played }) => !played);
  if (run) return { entry, left: 'run', variant: run.variant };
  // A wrong answer holds nobody back. It comes again in the review.
  const untried = withQuestions && answersTo(progress, entry).size < entry.questions.length;
  return untried ? { entry, left: 'questions' } : null;
}

/** Looks from the lesson that was open last, or else the furthest with any work, and then round the course. */
export function whereToContinue(
  progress: Progress,
  entries: readonly CatalogEntry[],
  lastOpen: string | null,
  withQuestions: boolean,
): Unfinished | null {
  const ordered = inCourseOrder(entries);
  const open = ordered.findIndex(({ id }) => id === lastOpen);
  const furthest = ordered.findLastIndex((entry) => hasWork(progressIn(progress, entry)));
  const start = open >= 0 ? open : Math.max(furthest, 0);
  const round = [...ordered.slice(start), ...ordered.slice(0, start)];
  return round.map((entry) => unfinishedIn(progress, entry, withQuestions)).find(Boolean) ?? null;
}
