import { plus, spentForCalls, spentForRequests, type Meter, type Usage } from './config/budgets.ts';
import type { ContextItem, NewItem } from './context/items.ts';
import type { Actor, EventData, TurnEvent } from './events.ts';
import type {
  ModelClientSession,
  OpenCall,
  Session,
  StepContext,
  TurnContext,
  TurnWork,
} from './lifetimes.ts';
import type { Stop } from './policy/progress.ts';
import type { Need } from './protocol.ts';
import type { Settings } from './config/settings.ts';
import { TRANSITIONS, type State } from './states.ts';
import { countTokens } from './context/tokens.ts';
import type { Closure } from './policy/verdict.ts';

export interface Harness {
  state: State;
  /** What it waits for. With `null` it can proceed by itself. */
  need: Need | null;
  session: Session;
  turn: TurnContext;
  work: TurnWork;
  step: StepContext;
  client: ModelClientSession | null;
}

/**
 * The next state, while the reducer works it out. Handlers assign to this copy and replace, never
 * alter, the arrays inside it, so the state that it was copied from stays as it was.
 */
export interface Draft extends Harness {
  events: TurnEvent[];
}

export function draftOf(harness: Harness): Draft {
  const { session, work, step } = harness;
  const [first, ...waiting] = work.open;
  const open = first ? [{ ...first }, ...waiting] : [];
  return { ...harness, session: { ...session }, work: { ...work, open }, step: { ...step }, events: [] };
}

export function count(h: Draft, what: keyof Session['counts']): number {
  h.session.counts = { ...h.session.counts, [what]: h.session.counts[what] + 1 };
  return h.session.counts[what];
}

export function emit(h: Draft, actor: Actor, data: EventData): void {
  const { session, work, state } = h;
  const place = {
    seq: count(h, 'events') - 1,
    at: session.clock,
    turn: session.counts.turns,
    request: work.request,
  };
  h.events.push({
    ...place,
    state,
    actor,
    ...data,
    version: session.snapshot.version,
    usage: work.usage,
  });
}

export function goTo(h: Draft, state: State): void {
  if (!TRANSITIONS[h.state].includes(state)) throw new Error(`No transition from ${h.state} to ${state}.`);
  if (state === 'building_context') h.work.request++;
  h.state = state;
}

export function close(h: Draft, closure: Closure): void {
  h.work.closure = closure;
  h.need = null;
  goTo(h, 'finalizing');
}

export function spend(h: Draft, amounts: Partial<Usage>): void {
  h.work.usage = plus(h.work.usage, amounts);
  h.session.clock += amounts.time ?? 0;
}

export function budgetStop({ work, turn }: Harness, meter: Meter): Stop {
  return { reason: 'budget', rule: meter, used: work.usage[meter], limit: turn.budgets[meter] };
}

/** The stop that keeps another call, or another request, from starting. */
export function outOfBudget(h: Harness, next: 'call' | 'request'): Stop | null {
  const meter = (next === 'call' ? spentForCalls : spentForRequests)(h.work.usage, h.turn.budgets);
  return meter === null ? null : budgetStop(h, meter);
}

export function newItem(h: Draft, item: NewItem): ContextItem {
  return { id: count(h, 'items'), ...item, tokens: countTokens(item.text) };
}

export function remember(h: Draft, item: NewItem): ContextItem {
  const entry = newItem(h, item);
  h.session.history = [...h.session.history, entry];
  return entry;
}

export const isReviewing = ({ work }: Harness): boolean => work.loop !== null && work.loop.window === null;

/** The permissions in force. A review gets no way out of a read-only sandbox: no approval, and no `allow` rule. */
export function permissionsOf(h: Harness): Settings {
  const { settings } = h.turn;
  const rules = [...settings.rules, ...h.session.addedRules];
  if (!isReviewing(h)) return { ...settings, rules };
  return {
    ...settings,
    sandbox: 'read-only',
    approval: 'never',
    rules: rules.filter(({ decision }) => decision !== 'allow'),
  };
}

export function currentCall({ work, state }: Harness): OpenCall {
  const [open] = work.open;
  if (!open) throw new Error(`No call is open in ${state}.`);
  return open;
}
