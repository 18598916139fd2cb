/** What a run of a lesson's path leaves unsaid. */
import { findWarnings } from '../../analysis/warnings/warnings.ts';
import { sectionsOf } from '../../analysis/view.ts';
import type { TurnEvent } from '../../core/events.ts';
import { stepOf } from '../../runs/lesson.ts';
import type { PlaceOnPath } from '../../scenario/lesson.ts';
import type { KeyPath } from '../../scenario/load/yaml/tree.ts';
import type { Plan, Step } from '../../scenario/scenario.ts';
import { guidedNotes } from '../path-notes.ts';
import { select } from '../select.ts';

/** The steps that the learner is taken through with no note on any of their events. */
export function stepsWithoutNote(plan: Plan, place: PlaceOnPath, events: readonly TurnEvent[]): Step[] {
  const { notes, leftAt, from } = guidedNotes(plan, place, events, findWarnings(events));
  // The turns before another decision are shown by the path run itself.
  const firstTurn = place.narrated === place.run ? 1 : plan.turns.findIndex(({ decision }) => decision) + 1;
  const silent = sectionsOf(events).flatMap((section) => {
    const { turn, request, parentCall } = section;
    const own = events.filter(
      (event) => event.turn === turn && event.request === request && event.parentCall === parentCall,
    );
    const last = own.at(-1)?.seq ?? 0;
    const shown = turn >= firstTurn && last >= from && last < (leftAt ?? Infinity);
    return shown && !own.some(({ seq }) => notes.has(seq)) ? (stepOf(plan, section) ?? []) : [];
  });
  return [...new Set(silent)];
}

/** Where, under `lesson`, a selector fits no event of the run. */
export function unmatchedSelectors(
  { index, run, narrated }: PlaceOnPath,
  events: readonly TurnEvent[],
): KeyPath[] {
  const isOwn = narrated === run;
  const within = isOwn ? [] : ['otherDecisions', run.otherDecisions.indexOf(narrated)];
  const selectors = [
    ...narrated.notes.map(({ at }, position) => ({ selector: at, keys: ['notes', position, 'at'] })),
    ...(isOwn && run.from ? [{ selector: run.from, keys: ['from'] }] : []),
  ];
  return selectors
    .filter(({ selector }) => select(events, selector).length === 0)
    .map(({ keys }) => ['path', index, ...within, ...keys]);
}
