/** Every way of moving through a run. Moving computes nothing: it only changes the cursor. */
import { endsStep } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { isUnanswered } from './predictions.ts';
import { canAdvance, usePlayer, type Motion } from './store.ts';

const { getState, setState } = usePlayer;

/** Milliseconds for each event, within a step and when playing at 1×. */
const STEP_PACE = 130;
const PLAY_PACE = 1100;

let timer: ReturnType<typeof setTimeout> | undefined;

/** Stepping stops at the end of a step, and also at an instructor's note, so that the note is not missed. */
const isStoppingPoint = (event: TurnEvent): boolean =>
  endsStep(event) || getState().lesson.notes.has(event.seq);

function place(cursor: number, motion: Motion | null): void {
  clearTimeout(timer);
  timer = undefined;
  setState({ cursor, motion, visited: Math.max(getState().visited, cursor) });
}

export function jumpTo(cursor: number): void {
  place(Math.max(-1, Math.min(cursor, getState().events.length - 1)), null);
}

export function head(motion: Motion | null): void {
  place(getState().cursor, motion);
  move();
}

function headOnceMore(to: 'event' | 'step'): void {
  const { motion } = getState();
  head({ to, times: motion?.to === to ? motion.times + 1 : 1 });
}

export const nextEvent = (): void => headOnceMore('event');
export const nextStep = (): void => headOnceMore('step');
export const skipToEnd = (): void => head({ to: 'end' });
export const back = (): void => jumpTo(getState().cursor - 1);

export function previousStep(): void {
  const { events, cursor } = getState();
  jumpTo(events.findLastIndex((event, at) => at < cursor && isStoppingPoint(event)));
}

export function togglePlay(): void {
  if (getState().motion?.to === 'play') return head(null);
  if (!canAdvance(getState()) && getState().status === 'done') jumpTo(-1);
  head({ to: 'play' });
}

/** Goes as far as the motion and the events so far allow. Called again whenever more arrive. */
export function move(): void {
  while (timer === undefined) {
    const { motion, events, anchors, cursor, status, speed, posed, shown } = getState();
    if (!motion || status === 'failed') return;
    const finished = status !== 'running';

    if (motion.to === 'anchor') {
      const found = anchors.indexOf(motion.at);
      if (found >= 0) place(found, null);
      else if (finished) setState({ lostPlace: motion.at, motion: null });
      return;
    }
    if (motion.to === 'end') return place(events.length - 1, finished ? null : motion);

    const next = events[cursor + 1];
    if (!next) return finished ? place(cursor, null) : undefined;
    // Whether a prediction is asked at a report is known only once its outcome has been computed.
    if (!finished && next.type === 'final_proposed' && shown?.scenario.quiz.length) return;
    const asks = posed.some((each) => each.seq === next.seq && shown && isUnanswered(shown.scenario, each));
    if (!('times' in motion)) {
      place(cursor + 1, asks || next.type === 'turn_ended' ? null : motion);
      pauseFor((isStoppingPoint(next) ? 2.5 * PLAY_PACE : PLAY_PACE) / speed);
    } else {
      const times = motion.times - (motion.to === 'event' || asks || isStoppingPoint(next) ? 1 : 0);
      place(cursor + 1, times > 0 ? { ...motion, times } : null);
      // Only the last step is animated. If the learner has pressed again, the earlier ones are shown at once.
      if (motion.to === 'step' && times === 1 && !prefersStillness()) pauseFor(STEP_PACE);
    }
  }
}

function pauseFor(milliseconds: number): void {
  timer = setTimeout(() => {
    timer = undefined;
    move();
  }, milliseconds);
}

const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;
