import type { TurnEvent } from '../core/events.ts';

/** One call is several events, and a question's words seldom say which of them it means. */
const CALL_STAGES = new Set<TurnEvent['type']>(['calls_requested', 'tool_finished', 'result_recorded']);

/**
 * The rows of a `find`. If the answer is a stage of a call, the other stages can be read and not picked.
 * A call's finishing is left out where its recorded result is as right.
 */
export function findRows(
  among: readonly TurnEvent[],
  right: readonly TurnEvent[],
): { event: TurnEvent; pickable: boolean }[] {
  const recorded = new Set(right.flatMap((event) => (event.type === 'result_recorded' ? event.callId : [])));
  const distinct = right.filter((event) => event.type !== 'tool_finished' || !recorded.has(event.callId));
  const stages = new Set(distinct.map(({ type }) => type).filter((type) => CALL_STAGES.has(type)));
  return among
    .filter(({ type }) => type !== 'tool_finished' || stages.has(type))
    .map((event) => ({
      event,
      pickable: stages.size === 0 || !CALL_STAGES.has(event.type) || stages.has(event.type),
    }));
}
