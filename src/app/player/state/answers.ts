/** Finds what the learner said in mid-turn, and the replies in which the script answers it. */
import type { TurnEvent } from '../../../core/events.ts';
import { usePlayer } from './store.ts';

export function isLearnersMessage(event: TurnEvent): boolean {
  if (event.type !== 'input_queued') return false;
  const acts = usePlayer.getState().shown?.run.interventions ?? [];
  return acts.some((act) => act.kind === 'say' && act.text === event.text);
}

/** Whether this is the script's reply to a request that brought it a message from the learner. */
export function answersLearner(reply: TurnEvent): boolean {
  if (reply.type !== 'calls_requested' && reply.type !== 'final_proposed') return false;
  const past = usePlayer.getState().events.slice(0, reply.seq);
  if (past.findLast((event) => event.type === 'seat_changed')?.taken) return false;
  const turn = past.filter((event) => event.turn === reply.turn);
  const request = turn.findLast((event) => event.type === 'context_built');
  if (!request?.inputs) return false;
  return turn
    .filter(({ type, seq }) => type === 'input_queued' && seq < request.seq)
    .slice(-request.inputs)
    .some(isLearnersMessage);
}
