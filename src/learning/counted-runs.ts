/** The player's first screen needs this much of `course.ts`, and no more. */
import type { CatalogEntry } from '../scenario/catalog.ts';
import { progressIn, type Progress } from './progress.ts';

export interface CountedRun {
  variant: string | null;
  played: boolean;
}

/** The runs that progress counts: the lesson's path, or without one, every run. A lab's count for nothing. */
export function countedRuns(progress: Progress, entry: CatalogEntry): CountedRun[] {
  if (entry.lab) return [];
  const { runs } = progressIn(progress, entry);
  const path = entry.path ?? [[null], ...entry.variants.map(({ id }) => [id])];
  return path.map((variants) => ({
    variant: variants[0] ?? null,
    played: variants.some((variant) => runs.includes(variant ?? '')),
  }));
}
