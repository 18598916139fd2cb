import { hasPassed } from '../../course.ts';
import { best, byLesson, rankByScore, type Count } from '../../editions.ts';
import { answersTo, progressIn, type Lesson, type Progress } from '../../progress.ts';
import type { Outline } from './suspend-data.ts';

export interface Standing {
  /**
   * Each lesson has been played to an end in one of its editions, and each question of that one tried.
   * Each lab has been passed.
   */
  completed: boolean;
  /** The percentage of all questions that were right at the first attempt; `null` if there are none. */
  score: number | null;
}

/** First attempts count, since the page shows the answer after a wrong one. A goal counts once solved, and a lab once passed. */
export function standingOf(progress: Progress, outline: Outline): Standing {
  const countIn = (lesson: Lesson): Count => {
    const answers = [...answersTo(progress, lesson).values()];
    const right = answers.filter(({ first }) => first).length;
    return { asked: lesson.questions.length, answered: answers.length, right };
  };
  const isDone = (lesson: Outline[number]): boolean =>
    countIn(lesson).answered === lesson.questions.length &&
    (lesson.lab ? hasPassed(progress, lesson) : progressIn(progress, lesson).runs.length > 0);

  const lessons = byLesson(outline);
  const counts = lessons.map((editions) => countIn(best(editions, (each) => rankByScore(countIn(each)))));
  const total = (key: keyof Count): number => counts.reduce((sum, count) => sum + count[key], 0);
  return {
    completed: lessons.every((editions) => editions.some(isDone)),
    score: total('asked') === 0 ? null : Math.round((100 * total('right')) / total('asked')),
  };
}
