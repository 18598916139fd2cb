import { endsTask } from '../analysis/children.ts';
import type { Warning } from '../analysis/warnings/warnings.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Text } from '../core/text.ts';
import { lessonOf, type Lesson } from '../runs/lesson.ts';
import type { PlaceOnPath } from '../scenario/lesson.ts';
import type { Plan } from '../scenario/scenario.ts';
import { eventsFitting } from './selector.ts';

export interface GuidedNotes extends Lesson {
  /** The `seq` of the first event that is new in this run of the path. */
  from: number;
}

/** The steps' notes, with those of the lesson's path laid over them for as long as the run keeps to it. */
export function guidedNotes(
  plan: Plan,
  place: PlaceOnPath | null,
  events: readonly TurnEvent[],
  warnings: readonly Warning[],
  departure: number | null = null,
): GuidedNotes {
  const { notes, leftAt } = lessonOf(plan, events, departure);
  const ofPath = (place?.narrated.notes ?? []).flatMap(({ at, note }): [number, Text][] => {
    const [event] = eventsFitting(at, events, warnings);
    return event && event.seq < (leftAt ?? Infinity) ? [[event.seq, note]] : [];
  });
  // While the run is being computed, the first new event may be yet to come.
  const last = events.at(-1);
  const unmatched = endsTask(last) && last.turn === plan.turns.length ? 0 : Infinity;
  const from = place?.run.from ? (eventsFitting(place.run.from, events, warnings)[0]?.seq ?? unmatched) : 0;
  return { notes: new Map([...notes, ...ofPath]), leftAt, from: Math.min(from, leftAt ?? Infinity) };
}
