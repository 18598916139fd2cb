import { own, progressIn, type Progress } from '../../progress.ts';
import type { Outline } from './suspend-data.ts';

export interface Standing {
  /** Each scenario has been played to an end, and each question tried. */
  completed: boolean;
  /** The percentage of all questions that were right at the first attempt; `null` if there are none. */
  score: number | null;
}

/** First attempts count, since the page shows the answer after a wrong one. */
export function standingOf(progress: Progress, outline: Outline): Standing {
  const answers = outline.flatMap(({ id, questions }) =>
    questions.map((question) => own(progressIn(progress, id).questions, question)),
  );
  const right = answers.filter((answer) => answer?.first).length;
  return {
    completed: answers.every(Boolean) && outline.every(({ id }) => progressIn(progress, id).runs.length > 0),
    score: answers.length === 0 ? null : Math.round((100 * right) / answers.length),
  };
}
