import type { EventOf, TurnEvent } from '../core/events.ts';
import { goesBack } from '../core/policy/contract.ts';
import { isEnding } from '../core/states.ts';
import { callStories, storyUpTo, type CallStory } from './calls.ts';
import { childrenOf, isMain, lineageOf, stampedLike, type Child } from './children.ts';

/**
 * A stretch of one agent's log: how its turn opened, one request with all that it led to, or how the turn
 * closed. A step that delegates holds none of the child's events, which have sections of their own.
 */
export interface TurnSection {
  key: string;
  kind: 'opening' | 'step' | 'closing';
  turn: number;
  request: number;
  /** Set on a subagent's sections, as on its events. */
  agent?: string;
  parentCall?: string;
  events: TurnEvent[];
  reply: EventOf<'calls_requested' | 'final_proposed'> | null;
}

/** What is known at one cursor. It is computed from the events up to the cursor, so it reveals nothing later. */
export interface View {
  past: readonly TurnEvent[];
  /** `null` before the first event. */
  event: TurnEvent | null;
  /** The subagent that acts at the cursor, after those above it. It is empty while the main agent acts. */
  lineage: readonly Pick<Child, 'call' | 'name'>[];
  /** The part of `past` that belongs to whoever acts at the cursor. */
  own: readonly TurnEvent[];
  /** The part of `own` in the turn that the cursor is in. */
  turn: readonly TurnEvent[];
  started: EventOf<'turn_started'> | null;
  calls: Pick<ReadonlyMap<string, CallStory>, 'get'>;
  /** Those of every agent, in the order in which they began. */
  sections: readonly TurnSection[];
  /** The one that the cursor is in. */
  section: TurnSection | null;
  /** The log is another agent's, and not a run of our harness. */
  imported: boolean;
}

/** Made once for a log, so that moving the cursor does not fold it again. */
interface Index {
  stories: ReadonlyMap<string, CallStory>;
  sections: readonly TurnSection[];
  children: ReadonlyMap<string, Child>;
}

const indexes = new WeakMap<readonly TurnEvent[], Index>();

export function indexOf(events: readonly TurnEvent[]): Index {
  const index = indexes.get(events) ?? {
    stories: callStories(events),
    sections: sectionsOf(events),
    children: childrenOf(events),
  };
  indexes.set(events, index);
  return index;
}

export const hasChildren = (events: readonly TurnEvent[]): boolean => indexOf(events).children.size > 0;

/** The subagent that made an event, after those above it. */
export const lineageAt = (
  events: readonly TurnEvent[],
  event: Pick<TurnEvent, 'parentCall'> | null | undefined,
): Child[] => lineageOf(indexOf(events).children.get(event?.parentCall ?? ''));

/** The number of an event's step. `5›3` is the third step of a subagent that the fifth step started. */
export function stepPathOf(events: readonly TurnEvent[], seq: number): string {
  const event = events[seq];
  return [...lineageAt(events, event).map(({ asked }) => asked?.request), event?.request].join('›');
}

export function viewAt(events: readonly TurnEvent[], cursor: number): View {
  const index = indexOf(events);
  const past = events.slice(0, cursor + 1);
  const event = past.at(-1) ?? null;
  const now = event?.seq ?? -1;
  const own = index.children.size > 0 ? stampedLike(past, event) : past;
  const turn = own.slice(countWhile(own, (earlier) => earlier.turn !== event?.turn));
  const started = turn.find((earlier) => earlier.type === 'turn_started') ?? null;

  const begun = countWhile(index.sections, ({ events: [first] }) => (first?.seq ?? 0) <= now);
  const sections = index.sections.slice(0, begun).map((whole) => sectionUpTo(whole, now));
  const section = sections.findLast(({ parentCall }) => parentCall === event?.parentCall) ?? null;
  const calls: View['calls'] = { get: (id) => storyUpTo(index.stories.get(id), now) };
  const imported = events[1]?.type === 'state_inferred' || events[1]?.type === 'agent_acted';
  const lineage = lineageAt(events, event);
  return { past, event, lineage, own, turn, started, calls, sections, section, imported };
}

function sectionUpTo(whole: TurnSection, now: number): TurnSection {
  if ((whole.events.at(-1)?.seq ?? 0) < now) return whole;
  return sectionsOf(whole.events.filter(({ seq }) => seq <= now))[0] ?? whole;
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
  const latest = new Map<string | undefined, TurnSection>();
  for (const event of events) {
    const { turn, request, state, agent, parentCall } = event;
    const kind = state === 'finalizing' || isEnding(state) ? 'closing' : request === 0 ? 'opening' : 'step';
    const key = `${turn}.${isMain(event) ? '' : `${parentCall}.`}${request}.${kind}`;
    let section = latest.get(parentCall);
    if (section?.key !== key) {
      section = {
        key,
        kind,
        turn,
        request,
        ...(!isMain(event) && { agent, parentCall }),
        events: [],
        reply: null,
      };
      sections.push(section);
      latest.set(parentCall, section);
    }
    section.events.push(event);
    if (event.type === 'calls_requested' || event.type === 'final_proposed') section.reply = event;
  }
  return sections;
}

/**
 * Where "Next step" stops: at a result, a question, a final message that was refused, an ending, or the task
 * that a subagent is given.
 */
export function endsStep(event: TurnEvent): boolean {
  switch (event.type) {
    case 'input_submitted':
      return !isMain(event);
    case 'result_recorded':
      return event.state === 'recording';
    case 'claim_judged':
      return goesBack(event);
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

/** Whether this event leaves the main agent's turn nothing else to do. Of a subagent's, only an interrupt does. */
export function closesTask(event: TurnEvent): boolean {
  if (isMain(event)) return isClosing([event]);
  return 'answer' in event ? event.answer === 'cancel' : event.type === 'interrupt_requested';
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
