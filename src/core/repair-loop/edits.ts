import type { Turn } from '../lifetimes.ts';
import { pause, until, type Steps } from '../steps/waiting.ts';

/** Abandons `steps` if a person edits a file. A question that is open gets its answer first. */
export function* unlessEdited<Result>(turn: Turn, steps: Steps<Result>): Steps<Result | 'edited'> {
  const { userEdits } = turn.work;
  const isEdited = (): boolean => turn.work.userEdits !== userEdits && turn.state === 'verifying';
  const result = yield* until(steps, () => (isEdited() ? ('edited' as const) : null));
  if (result === 'edited') yield* pause(turn);
  return result;
}
