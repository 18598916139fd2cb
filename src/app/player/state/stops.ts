/** Where the cursor comes to rest by itself. */
import { kindOf } from '../../../analysis/event-kind.ts';
import { endsStep, seatAt, viewAt } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { noteExplained, whereExplained } from '../../storage/guide.ts';
import { answersLearner, isUnscriptedHandoff } from './answers.ts';
import { usePlayer } from './store.ts';

/**
 * Names an event of a lesson across visits. `null` outside a lesson, and while the learner plays the model,
 * since each of their moves must lead straight to the next.
 */
function placeOf({ seq }: TurnEvent): string | null {
  const { shown, anchors, events } = usePlayer.getState();
  if (!shown?.scenario.lesson || seatAt(viewAt(events, seq)) !== 'script') return null;
  return `${shown.scenario.id}/${shown.run.variant ?? ''}@${anchors[seq]}`;
}

/** Whether the learner meets this kind of event here for the first time, or did so when they were last here. */
export function introducesItsKind(event: TurnEvent): boolean {
  const place = placeOf(event);
  return place !== null && (whereExplained(kindOf(event)) ?? place) === place;
}

export function noteIntroduced(event: TurnEvent): void {
  const place = placeOf(event);
  if (place !== null) noteExplained(kindOf(event), place);
}

/** Stepping stops at the end of a step, a note, an answer and a new kind of event, so that none is missed. */
export function isStoppingPoint(event: TurnEvent): boolean {
  if (answersLearner(event) || isUnscriptedHandoff(event)) return true;
  const { notes, from } = usePlayer.getState().lesson;
  return introducesItsKind(event) || (event.seq >= from && (endsStep(event) || notes.has(event.seq)));
}
