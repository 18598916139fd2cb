import type { EventOf, TurnEvent } from '../core/events.ts';
import { type CallStory, isReply } from './calls.ts';
import type { View } from './view.ts';

/** Virtual milliseconds. */
export interface Span {
  from: number;
  to: number;
  /** The event that opens it. */
  seq: number;
  over: boolean;
}

export interface RequestSpan extends Span {
  /** A workflow's step by code has calls too, though it makes no request. */
  built: EventOf<'context_built' | 'request_skipped'>;
  calls: (Span & { story: CallStory })[];
}

export interface ConnectionSpan extends Span {
  number: number;
  requests: number;
  openedBy: 'turn' | 'break' | 'account';
}

export interface TurnSpan extends Span {
  submitted: EventOf<'input_submitted'>;
  started: EventOf<'turn_started'> | null;
  ended: EventOf<'turn_ended'> | null;
  connections: ConnectionSpan[];
  requests: RequestSpan[];
}

/** The lifetimes inside the session of whoever acts, as far as the cursor: turns, and their connections, requests and calls. */
export function spansOf({ own, calls }: View): TurnSpan[] {
  const turns: TurnSpan[] = [];
  for (const event of own) {
    const span = { from: event.at, to: event.at, seq: event.seq, over: false };
    if (event.type === 'input_submitted') {
      // A restart begins another session.
      if (event.from === 'restart') turns.length = 0;
      turns.push({ ...span, submitted: event, started: null, ended: null, connections: [], requests: [] });
    }
    const turn = turns.at(-1);
    if (!turn) continue;
    if (event.type === 'turn_started') turn.started = event;
    if (event.type === 'turn_ended') turn.ended = event;
    if (event.type === 'context_built' || event.type === 'request_skipped')
      turn.requests.push({ ...span, built: event, calls: [] });
    followConnection(turn, event, span);

    const request = turn.requests.at(-1);
    const story = 'callId' in event ? calls.get(event.callId) : undefined;
    if (request && story && !story.dropped) {
      let call = request.calls.find((known) => known.story.call.id === story.call.id);
      if (!call) request.calls.push((call = { ...span, story }));
      if (event.type === 'tool_started' && event.attempt === 1) call.from = event.startedAt;
      // Side by side, a short call is over before a long one that was asked for first.
      if (event.type === 'tool_finished')
        call.to = story.attempts[0] === event ? call.from + event.duration : event.at;
      else if (story.attempts.length === 0) call.to = event.at;
      if (event.type === 'tool_finished') call.over = !event.willRetry;
      if (event.type === 'result_recorded') call.over = true;
    }
    for (const open of [turn, request, turn.connections.at(-1)]) if (open && !open.over) open.to = event.at;
    // A request ends with its reply, before any of its calls runs.
    const replied = isReply(event);
    if (request && (replied || event.state === 'finalizing')) request.over = true;
    if (event.type === 'turn_ended') for (const open of [turn, ...turn.connections]) open.over = true;
  }
  return turns;
}

function followConnection({ connections }: TurnSpan, event: TurnEvent, span: Span): void {
  const last = connections.at(-1);
  if (event.type === 'stream_broke' && event.retryIn !== null && last) {
    last.to = event.at;
    last.over = true;
    connections.push({ ...span, number: last.number + 1, requests: 1, openedBy: 'break' });
  }
  if (event.type !== 'context_built') return;
  if (last?.number === event.connection) last.requests++;
  else {
    if (last) last.over = true;
    connections.push({ ...span, number: event.connection, requests: 1, openedBy: last ? 'account' : 'turn' });
  }
}
