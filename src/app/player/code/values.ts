/** The variables that are worth showing beside the lit line, as a debugger would. */
import { wholeCallLabel } from '../../../analysis/calls.ts';
import type { View } from '../../../analysis/view.ts';
import type { TurnEvent } from '../../../core/events.ts';
import { brief } from '../../../language/rich.ts';

/** A name from the source, and its value. */
export type Value = readonly [name: string, value: string];

export function valuesAt({ event, turn, calls }: View): Value[] {
  if (!event) return [];
  const callId = openCallId(turn);
  const call = callId === null ? undefined : calls.get(callId)?.call;
  const request: Value[] = event.request > 0 ? [['request.number', String(event.request)]] : [];
  const open: Value[] = call ? [['call', brief(wholeCallLabel(call), 48)]] : [];
  return [...request, ...open, ...resultOf(event)];
}

/** The call that `handleCall` has in hand. A person's acts leave it open. */
function openCallId(turn: readonly TurnEvent[]): string | null {
  const last = turn.findLast((event) => 'callId' in event || event.actor === 'harness');
  const isOver = last?.type === 'progress_checked' && last !== turn.at(-1);
  return last && 'callId' in last && !isOver ? last.callId : null;
}

const quoted = (name: string, value: string | undefined): Value[] => [[name, value ? `'${value}'` : 'null']];

/** What the lit line has just worked out. */
function resultOf(event: TurnEvent): Value[] {
  switch (event.type) {
    case 'calls_requested':
      return quoted('reply.kind', 'calls');
    case 'final_proposed':
      return quoted('reply.kind', 'final');
    case 'stream_broke':
      return event.retryIn === null ? quoted('reply.kind', 'lost') : [];
    case 'permission_decided':
      return quoted('decision.verdict', event.decision.verdict);
    case 'approval_answered':
      return quoted('approval.answer', event.answer);
    case 'confirmation_answered':
      return quoted('answer', event.answer);
    case 'result_recorded':
      return quoted('outcome.result.status', event.result.status);
    case 'progress_checked':
      return [...quoted('progress', event.progress), ...stopOf(event)];
    case 'call_stopped':
    case 'loop_ended':
      return event.stop ? stopOf(event) : [];
    case 'claim_judged':
      return [...quoted('judgement.outcome', event.outcome), ...(event.stop ? stopOf(event) : [])];
    case 'turn_closed':
      return quoted('closure.turn', event.closure.turn);
    case 'turn_ended':
      return [...quoted('closure.turn', event.closure.turn), ...quoted('ending', event.ending)];
    default:
      return [];
  }
}

function stopOf({ stop }: { stop: { rule: string } | null }): Value[] {
  return quoted(stop ? 'stop.rule' : 'stop', stop?.rule);
}
