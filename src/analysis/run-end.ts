import type { EventOf, TurnEvent } from '../core/events.ts';

/** The last event of a run that nobody had to answer, which therefore must have ended. */
export function endOfRun(events: readonly TurnEvent[]): EventOf<'turn_ended'> {
  const end = events.at(-1);
  if (end?.type !== 'turn_ended') throw new Error('The run stopped without an ending.');
  return end;
}
