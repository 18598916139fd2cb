/** The small changes to a running turn that every step makes: an event, a cost, an item of history. */
import { plus, type Usage } from '../config/budgets.ts';
import { withItem, type ContextItem, type NewItem } from '../context/items.ts';
import { countTokens } from '../context/tokens.ts';
import type { Actor, EventData } from '../events.ts';
import type { Session, Turn } from '../lifetimes.ts';
import { TRANSITIONS, type State } from '../states.ts';

export function count({ session }: Turn, what: keyof Session['counts']): number {
  session.counts = { ...session.counts, [what]: session.counts[what] + 1 };
  return session.counts[what];
}

export function emit(turn: Turn, actor: Actor, data: EventData): void {
  const { session, work, state } = turn;
  turn.events.push({
    seq: count(turn, 'events') - 1,
    at: session.clock,
    turn: session.counts.turns,
    request: work.request,
    state,
    actor,
    ...turn.origin,
    ...data,
    version: session.snapshot.version,
    usage: work.usage,
  });
}

export function moveTo(turn: Turn, state: State): void {
  if (!TRANSITIONS[turn.state].includes(state))
    throw new Error(`No transition from ${turn.state} to ${state}.`);
  turn.state = state;
}

export function spend({ session, work }: Turn, amounts: Partial<Usage>): void {
  work.usage = plus(work.usage, amounts);
  session.clock += amounts.time ?? 0;
}

export function newItem(turn: Turn, item: NewItem): ContextItem {
  return { id: count(turn, 'items'), ...item, tokens: countTokens(item.text) };
}

/** The history is the model's only source of knowledge. It sees this item in its next request. */
export function addToHistory(turn: Turn, item: NewItem): ContextItem {
  const entry = newItem(turn, item);
  turn.session.history = withItem(turn.session.history, entry);
  return entry;
}
