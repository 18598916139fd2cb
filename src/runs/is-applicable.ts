import { openQuestion, seatAt, type View } from '../analysis/view.ts';
import type { Act } from './interventions.ts';

/** Whether there is anything for this act to answer or change, in a turn that is still open. */
export function isApplicable({ kind }: Act, view: View): boolean {
  if (kind === 'answer') return openQuestion(view) !== null;
  if (kind === 'take_seat') return seatAt(view) === 'script';
  if (kind === 'hand_back') return seatAt(view) !== 'script';
  return kind === 'say' || kind === 'interrupt' || kind === 'edit' || seatAt(view) === 'asked';
}
