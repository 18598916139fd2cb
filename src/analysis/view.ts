import type { EventOf, TurnEvent } from '../core/events.ts';
import { isEnding } from '../core/states.ts';
import { callStories, type CallStory } from './calls.ts';

/** A stretch of the log: how a turn opened, one request with all that it led to, or how the turn closed. */
export interface Passage {
  key: string;
  kind: 'opening' | 'step' | 'closing';
  turn: number;
  request: number;
  events: TurnEvent[];
  reply: EventOf<'calls_requested' | 'final_proposed'> | null;
}

/** What is known at one cursor. It is folded from the past alone, so it cannot spoil the future. */
export interface View {
  past: readonly TurnEvent[];
  /** `null` before the first event. */
  event: TurnEvent | null;
  /** The events of the turn that the cursor is in. */
  turn: readonly TurnEvent[];
  started: EventOf<'turn_started'> | null;
  calls: ReadonlyMap<string, CallStory>;
  passages: readonly Passage[];
}

export function viewAt(events: readonly TurnEvent[], cursor: number): View {
  const past = events.slice(0, cursor + 1);
  const event = past.at(-1) ?? null;
  const turn = past.filter((earlier) => earlier.turn === event?.turn);
  const started = turn.find((earlier) => earlier.type === 'turn_started') ?? null;
  return { past, event, turn, started, calls: callStories(past), passages: passagesOf(past) };
}

export function passagesOf(events: readonly TurnEvent[]): Passage[] {
  const passages: Passage[] = [];
  for (const event of events) {
    const { turn, request, state } = event;
    const kind = state === 'finalizing' || isEnding(state) ? 'closing' : request === 0 ? 'opening' : 'step';
    const key = `${turn}.${request}.${kind}`;
    let passage = passages.at(-1);
    if (passage?.key !== key)
      passages.push((passage = { key, kind, turn, request, events: [], reply: null }));
    passage.events.push(event);
    if (event.type === 'calls_requested' || event.type === 'final_proposed') passage.reply = event;
  }
  return passages;
}

/** Where "Next step" comes to rest: on a result, a question, a report sent back, or an ending. */
export function endsStep(event: TurnEvent): boolean {
  switch (event.type) {
    case 'result_recorded':
      return event.state === 'recording';
    case 'claim_judged':
      return event.outcome === 'refused' || event.outcome === 'overtaken';
    case 'approval_requested':
      return event.reviewer === 'user';
    default:
      return event.type === 'turn_ended';
  }
}
