import type { TurnEvent } from '../../core/events.ts';
import type { Finding } from './judge/finding.ts';
import type { RunEvents } from './run-events.ts';

const ABOUT_A_RESULT: readonly Finding['code'][] = [
  'resultLacks',
  'resultLacksText',
  'wrongId',
  'blankResult',
];

/** The event at which a run went wrong. `at` is the action that the judge names. */
export function failureEventOf(
  { events, actionOf, momentOf }: RunEvents,
  finding: Finding,
  at: number,
): number {
  const moment = momentOf[at] ?? events.length - 1;
  const before = events[moment - 1];
  if (finding.code === 'skippedCheck' && before?.type === 'agent_acted' && before.act.kind === 'unchecked')
    return before.seq;
  if (finding.code !== 'notRun' && !ABOUT_A_RESULT.includes(finding.code)) return moment;
  const command = 'command' in finding.params ? finding.params.command : null;
  const suspects = events
    .flatMap((event) => (event.type === 'calls_requested' ? event.calls : []))
    .filter(({ action }) => command === null || (action.kind === 'shell' && action.command === command))
    .map(({ id }) => id);
  const callOf = (event: TurnEvent): string | false =>
    finding.code === 'notRun'
      ? event.type === 'agent_acted' && event.act.kind === 'not_run' && event.act.call
      : event.type === 'result_recorded' && event.callId;
  const [only, another] = events.filter(
    (event) => actionOf[event.seq] === at && suspects.some((id) => id === callOf(event)),
  );
  return only && !another ? only.seq : moment;
}

/**
 * A comparison reads no wording, so it would take a result or a request whose content is at fault for the
 * same as a good one.
 */
export function withFaultVisible(events: readonly TurnEvent[], seq: number): TurnEvent[] {
  return events.map((event) => {
    if (event.seq !== seq) return event;
    if (event.type === 'result_recorded') return { ...event, item: { ...event.item, text: 'at fault' } };
    return event.type === 'agent_acted' ? { ...event, gist: 'at fault', routine: false } : event;
  });
}
