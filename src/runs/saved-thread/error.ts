import { word, type Coded } from '../../language/coded.ts';
import { threads } from '../../language/en/problems/threads.ts';

export type ThreadProblem = Coded<typeof threads>;

/** Its message, in English, says what is wrong with a saved thread and how to mend it. */
export class SavedThreadError extends Error {
  readonly problem: ThreadProblem;

  constructor(problem: ThreadProblem) {
    super(word(threads, problem));
    this.problem = problem;
  }
}
