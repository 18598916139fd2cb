import type { EventOf, TurnEvent } from '../core/events.ts';
import { isEnding } from '../core/states.ts';
import { callStories, storyUpTo, type CallStory } from './calls.ts';

/** A stretch of the log: how a turn opened, one request with all that it led to, or how the turn closed. */
export interface TurnSection {
  key: string;
  kind: 'opening' | 'step' | 'closing';
  turn: number;
  request: number;
  events: TurnEvent[];
  reply: EventOf<'calls_requested' | 'final_proposed'> | null;
}

/** What is known at one cursor. It is computed from the events up to the cursor, so it reveals nothing later. */
export interface View {
  past: readonly TurnEvent[];
  /** `null` before the first event. */
  event: TurnEvent | null;
  /** The events of the turn that the cursor is in. */
  turn: readonly TurnEvent[];
  started: EventOf<'turn_started'> | null;
  calls: Pick<ReadonlyMap<string, CallStory>, 'get'>;
  sections: readonly TurnSection[];
  /** The log is another agent's, and not a run of our harness. */
  imported: boolean;
}

/** Made once for a log, so that moving the cursor does not fold it again. */
interface Index {
  stories: ReadonlyMap<string, CallStory>;
  sections: readonly TurnSection[];
}

const indexes = new WeakMap<readonly TurnEvent[], Index>();

export function viewAt(events: readonly TurnEvent[], cursor: number): View {
  const index = indexes.get(events) ?? { stories: callStories(events), sections: sectionsOf(events) };
  indexes.set(events, index);
  const past = events.slice(0, cursor + 1);
  const event = past.at(-1) ?? null;
  const now = event?.seq ?? -1;
  const turn = past.slice(countWhile(past, (earlier) => earlier.turn !== event?.turn));
  const started = turn.find((earlier) => earlier.type === 'turn_started') ?? null;

  const sections = index.sections.slice(
    0,
    countWhile(index.sections, ({ events: [first] }) => (first?.seq ?? 0) <= now),
  );
  const open = sections.pop();
  if (open) sections.push(...sectionsOf(open.events.filter(({ seq }) => seq <= now)));
  const calls: View['calls'] = { get: (id) => storyUpTo(index.stories.get(id), now) };
  const imported = events[1]?.type === 'state_inferred' || events[1]?.type === 'agent_acted';
  return { past, event, turn, started, calls, sections, imported };
}

/** How many items at the start of a sorted list pass the test. */
export function countWhile<Item>(items: readonly Item[], holds: (item: Item) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (holds(items[middle] as Item)) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function sectionsOf(events: readonly TurnEvent[]): TurnSection[] {
  const sections: TurnSection[] = [];
  for (const event of events) {
    const { turn, request, state } = event;
    const kind = state === 'finalizing' || isEnding(state) ? 'closing' : request === 0 ? 'opening' : 'step';
    const key = `${turn}.${request}.${kind}`;
    let section = sections.at(-1);
    if (section?.key !== key)
      sections.push((section = { key, kind, turn, request, events: [], reply: null }));
    section.events.push(event);
    if (event.type === 'calls_requested' || event.type === 'final_proposed') section.reply = event;
  }
  return sections;
}

/** Where "Next step" stops: at a result, a question, a final message that was refused, or an ending. */
export function endsStep(event: TurnEvent): boolean {
  switch (event.type) {
    case 'result_recorded':
      return event.state === 'recording';
    case 'claim_judged':
      return event.outcome === 'refused' || event.outcome === 'overtaken';
    case 'approval_requested':
      return event.reviewer === 'user';
    case 'round_validated':
      return !event.rolledBack;
    case 'agent_acted':
      return !event.routine;
    case 'loop_ended':
    case 'turn_stopped':
      return true;
    default:
      return ['confirmation_requested', 'window_opened', 'rolled_back', 'turn_ended'].includes(event.type);
  }
}

/** Whether these events of a turn have closed it, or leave it nothing else to do. */
export function isClosing(turn: readonly TurnEvent[]): boolean {
  return turn.some((event) => {
    if (event.type === 'claim_judged' && !endsStep(event)) return true;
    if ('answer' in event) return event.answer === 'cancel';
    if (event.type === 'stream_broke') return event.retryIn === null;
    return (
      event.type === 'interrupt_requested' ||
      event.state === 'finalizing' ||
      ('stop' in event && event.stop !== null)
    );
  });
}

export type Question = EventOf<'approval_requested' | 'confirmation_requested'>;

/** What the person is being asked at the cursor. They may have done other things since. */
export function openQuestion({ turn }: View): Question | null {
  const last = turn.findLast(
    (event) => event.actor !== 'user' || 'answer' in event || event.type === 'interrupt_requested',
  );
  if (last?.type === 'approval_requested') return last.reviewer === 'user' ? last : null;
  return last?.type === 'confirmation_requested' ? last : null;
}

/** Whether the person is in the model's seat, and if so whether a request is waiting for them. */
export function seatAt({ past, turn }: View): 'script' | 'taken' | 'asked' {
  if (!past.findLast((event) => event.type === 'seat_changed')?.taken) return 'script';
  const last = turn.findLast(({ actor }) => actor !== 'user');
  const asked =
    last?.type === 'context_built' || last?.type === 'stream_advanced' || last?.type === 'stream_broke';
  return asked && !isClosing(turn) ? 'asked' : 'taken';
}
