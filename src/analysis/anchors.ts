import type { TurnEvent } from '../core/events.ts';

/**
 * Names each event by its turn, request and state, as in `1.4.recording`. A state's later events
 * add their type, and a count if it repeats: `1.4.executing.tool_finished.2`. No name depends on an
 * event's index. A new kind of event therefore moves no link, unless it comes first in its state: it
 * then takes over the short name, and links to that name open one event early.
 */
export function anchorTracker(): (event: TurnEvent) => string {
  const seen = new Map<string, number>();
  const tally = (key: string): number => {
    const times = (seen.get(key) ?? 0) + 1;
    seen.set(key, times);
    return times;
  };
  return ({ turn, request, state, type }) => {
    const place = `${turn}.${request}.${state}`;
    const times = tally(`${place}.${type}`);
    if (tally(place) === 1) return place;
    return times === 1 ? `${place}.${type}` : `${place}.${type}.${times}`;
  };
}
