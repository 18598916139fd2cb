import { answersTo, progressIn, type Progress } from '../../progress.ts';
import type { Outline } from './suspend-data.ts';

export interface Standing {
  /** Each scenario has been played to an end, and each question tried. */
  completed: boolean;
  /** The percentage of all questions that were right at the first attempt; `null` if there are none. */
  score: number | null;
}

/** First attempts count, since the page shows the answer after a wrong one. A goal counts once solved. */
export function standingOf(progress: Progress, outline: Outline): Standing {
  const asked = outline.flatMap(({ questions }) => questions).length;
  const answers = outline.flatMap((lesson) => [...answersTo(progress, lesson).values()]);
  const right = answers.filter(({ first }) => first).length;
  return {
    completed:
      answers.length === asked && outline.every((lesson) => progressIn(progress, lesson).runs.length > 0),
    score: asked === 0 ? null : Math.round((100 * right) / asked),
  };
}
