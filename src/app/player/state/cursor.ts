/** Every way of moving through a run. Moving computes nothing: it only changes the cursor. */
import { endsTask, isMain } from '../../../analysis/children.ts';
import { placeOnPath } from '../../../scenario/lesson.ts';
import { prefersStillness } from '../../ui/stillness.ts';
import { canMove, landingOf, type AgentMove } from '../agents/moves.ts';
import { answersLearner } from './answers.ts';
import { isUnanswered } from './predictions.ts';
import { isStoppingPoint, noteIntroduced } from './stops.ts';
import { awaitsDecision, isAtEnd, showTab, usePlayer, type Motion } from './store.ts';

const { getState, setState } = usePlayer;

/** Milliseconds for each event, within a step and when playing at 1×. */
const STEP_PACE = 130;
const PLAY_PACE = 1100;

let timer: ReturnType<typeof setTimeout> | undefined;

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

export function moveAmongAgents(wanted: AgentMove): void {
  const { events, cursor } = getState();
  if (canMove(wanted, events, cursor)) head({ to: 'agent', move: wanted });
}

export function previousStep(): void {
  const { events, cursor } = getState();
  jumpTo(events.findLastIndex((event, at) => at < cursor && isStoppingPoint(event)));
}

export function togglePlay(): void {
  if (getState().motion?.to === 'play') return head(null);
  if (isAtEnd(getState())) jumpTo(-1);
  head({ to: 'play' });
}

/** Goes as far as the motion and the events so far allow. Called again whenever more arrive. */
export function move(): void {
  while (timer === undefined) {
    const { motion, events, anchors, cursor, status, speed, posed, shown, lesson } = getState();
    if (!motion || status === 'failed') return;
    const finished = status !== 'running';

    if (motion.to === 'anchor') {
      const found = anchors.indexOf(motion.at);
      if (found >= 0) place(found, null);
      else if (finished) setState({ lostPlace: motion.at, motion: null });
      return;
    }
    if (motion.to === 'answer') {
      // The turn may end first, or wait for an approval.
      const ahead = events.slice(cursor + 1);
      const request = ahead.find((event) => event.type === 'context_built' && isMain(event))?.seq ?? Infinity;
      const found = ahead.find((event) => endsTask(event) || (event.seq > request && answersLearner(event)));
      if (found || finished) place(found?.seq ?? events.length - 1, null);
      return;
    }
    if (motion.to === 'agent') {
      // The run may wait inside the subagent, for an approval or for the learner's reply.
      const found = landingOf(motion.move, events, cursor);
      if (!found && !finished) return;
      if (cursor === -1) turnToLessonTab();
      return place(found?.seq ?? events.length - 1, null);
    }
    if (motion.to === 'end') {
      const handoff = events.find((event) => awaitsDecision(getState(), event));
      return place(handoff?.seq ?? events.length - 1, handoff || finished ? null : motion);
    }
    if (awaitsDecision(getState(), events[cursor])) return place(cursor, null);

    const next = events[cursor + 1];
    if (!next) return finished ? place(cursor, null) : undefined;
    // Whether a prediction is asked at a report is known only once its outcome has been computed.
    if (!finished && next.type === 'final_proposed' && shown?.scenario.quiz.length) return;
    const asks = posed.some((each) => each.seq === next.seq && shown && isUnanswered(shown.scenario, each));
    const stops = isStoppingPoint(next);
    // A prediction takes the explanation's place, so the next event of this kind has to give it.
    if (!asks) noteIntroduced(next);
    if (cursor === -1) turnToLessonTab();
    if (!('times' in motion)) {
      place(cursor + 1, asks || endsTask(next) ? null : motion);
      pauseFor((stops ? 2.5 * PLAY_PACE : PLAY_PACE) / speed);
    } else {
      const times = motion.times - (motion.to === 'event' || asks || stops ? 1 : 0);
      place(cursor + 1, times > 0 ? { ...motion, times } : null);
      // Only the last step is animated. If the learner has pressed again, the earlier ones are shown at once.
      if (motion.to === 'step' && times === 1 && next.seq >= lesson.from && !prefersStillness())
        pauseFor(STEP_PACE);
    }
  }
}

/** Unless the learner has opened a tab of their own choice. */
function turnToLessonTab(): void {
  const { shown, tab } = getState();
  const wanted = shown && placeOnPath(shown.scenario.lesson, shown.run.variant)?.run.tab;
  if (wanted && tab === 'events') showTab(wanted);
}

function pauseFor(milliseconds: number): void {
  timer = setTimeout(() => {
    timer = undefined;
    move();
  }, milliseconds);
}
