/** How a script understands what the user says in mid-turn. The model and the page both read it from here. */
import { isReply, type ReplyEvent } from '../../analysis/calls.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import { primary, type Text } from '../../core/text.ts';
import {
  BUILT_IN_MESSAGES,
  builtInMessageOf,
  isSameMessage,
  type BuiltInMessage,
} from '../../scenario/messages.ts';
import type { KnownMessage, Plan, Step } from '../../scenario/scenario.ts';

export type Meaning =
  | { kind: BuiltInMessage }
  /** `repeated`: its jump has been made already. `outranked`: a later message of the same request jumps. */
  | { kind: 'declared' | 'repeated' | 'outranked'; message: KnownMessage }
  /** `misplaced` is a declared message, sent at a step where it makes no sense. */
  | { kind: 'unknown' | 'misplaced' };

export interface SentMessage {
  event: EventOf<'input_queued'>;
  /** Sent by the scenario's `user.actions`, and not by the learner. */
  scripted: boolean;
  meaning: Meaning;
}

/** The messages that join one request, and the reply to it. */
export interface Exchange {
  messages: SentMessage[];
  /** The step that the script had played last when they were sent. */
  after: Step | null;
  /** Both are `null` until they happen, and for good if the turn ends first. */
  request: EventOf<'context_built'> | null;
  reply: ReplyEvent | null;
}

export const isUnread = ({ meaning }: SentMessage): boolean =>
  meaning.kind === 'unknown' || meaning.kind === 'misplaced';

/** `events` are those of one turn. */
export const exchangesOf = (plan: Plan, events: readonly TurnEvent[]): Exchange[] =>
  exchangeReader(plan)(events);

/** `exchangesOf` for a turn that is still going on. Each call reads only the events that are new. */
export function exchangeReader(plan: Plan): (events: readonly TurnEvent[]) => Exchange[] {
  const actions = new Set(plan.user.actions);
  const exchanges: Exchange[] = [];
  let steps: readonly Step[] = [];
  let stepsById = new Map<string | null, Step>();
  let waiting: Omit<SentMessage, 'meaning'>[] = [];
  let after: Step | null = null;
  let read = 0;

  const waitingExchange = (request: Exchange['request']): Exchange[] => {
    if (waiting.length === 0) return [];
    const place = { plan, steps, after, jumped: jumpsIn(exchanges) };
    const messages = waiting.map((sent) => ({ ...sent, meaning: meaningOf(sent, place) }));
    return [{ messages: withOneJump(messages), after, request, reply: null }];
  };
  const isScripted = (text: Text): boolean => {
    const action = [...actions].find(
      (each) => each.kind === 'say' && each.during === after?.id && isWrittenAlike(each.text, text),
    );
    return action !== undefined && actions.delete(action);
  };

  return (events) => {
    if (read === 0) {
      steps = stepsOfTurn(plan, events);
      stepsById = new Map(steps.map((step) => [step.id, step]));
    }
    for (const event of events.slice(read)) {
      if (event.type === 'input_queued') waiting.push({ event, scripted: isScripted(event.text) });
      if (event.type === 'context_built') {
        exchanges.push(...waitingExchange(event));
        waiting = [];
      }
      if (!isReply(event)) continue;
      const latest = exchanges.at(-1);
      if (latest?.request?.request === event.request) latest.reply = event;
      after = stepsById.get(event.step) ?? after;
    }
    read = events.length;
    return [...exchanges, ...waitingExchange(null)];
  };
}

const stepsOfTurn = (plan: Plan, events: readonly TurnEvent[]): readonly Step[] =>
  plan.turns[(events[0]?.turn ?? 1) - 1]?.model ?? [];

/** The messages that the model would act on, if one were sent right after the event `seq`. Declared ones come first. */
export function knownMessagesAt(plan: Plan, events: readonly TurnEvent[], seq: number): Text[] {
  const steps = stepsOfTurn(plan, events);
  // A request that is being sent cannot take the message any more, so its reply comes first.
  const sent = events.findLast(
    (event) => event.seq <= seq && (event.type === 'context_built' || event.type === 'history_compacted'),
  );
  const last = events
    .filter(isReply)
    .findLast(({ request, step }) => request <= (sent?.request ?? 0) && step !== null);
  const after = steps.find(({ id }) => id === last?.step) ?? null;
  const earlier = exchangesOf(plan, events).map((exchange) => ({
    messages: exchange.messages.filter(({ event }) => event.seq <= seq),
  }));
  const jumped = jumpsIn(earlier);
  const declared = (plan.messages ?? []).filter(
    (message) => fits(message, steps, after) && !jumped.has(message),
  );
  const builtIn = knowsBuiltIns(plan, after, false) ? Object.values(BUILT_IN_MESSAGES) : [];
  return [...declared.map(({ text }) => text), ...builtIn];
}

const isWrittenAlike = (a: Text, b: Text): boolean => typeof a === typeof b && primary(a) === primary(b);

/** The message that sends the script to another step, if this is one. */
export const jumpOf = ({ meaning }: SentMessage): KnownMessage | null =>
  meaning.kind === 'declared' && meaning.message.goto !== null ? meaning.message : null;

const jumpsIn = (exchanges: readonly Pick<Exchange, 'messages'>[]): Set<KnownMessage | null> =>
  new Set(exchanges.flatMap(({ messages }) => messages.map(jumpOf)));

function fits({ during, goto }: KnownMessage, steps: readonly Step[], after: Step | null): boolean {
  if (goto !== null && !steps.some(({ id }) => id === goto)) return false;
  return during === null || (after !== null && during.includes(after.id));
}

interface Place {
  plan: Plan;
  steps: readonly Step[];
  after: Step | null;
  jumped: ReadonlySet<KnownMessage | null>;
}

function meaningOf({ event, scripted }: Omit<SentMessage, 'meaning'>, place: Place): Meaning {
  const { plan, steps, after, jumped } = place;
  const message = plan.messages?.find(({ text }) => isSameMessage(text, event.text));
  if (message && fits(message, steps, after))
    return { kind: jumped.has(message) ? 'repeated' : 'declared', message };

  const builtIn = knowsBuiltIns(plan, after, scripted) ? builtInMessageOf(event.text) : null;
  return { kind: builtIn ?? (message ? 'misplaced' : 'unknown') };
}

/** A file that uses neither key may be older than the built-in messages, so what it scripted must go first. */
function knowsBuiltIns({ honest, messages }: Plan, after: Step | null, scripted: boolean): boolean {
  const usesMessages = honest !== undefined || messages !== undefined;
  return after?.branch.input ? usesMessages && !scripted : usesMessages || !scripted;
}

/** The script can go to only one step, so the latest message that names one decides. */
function withOneJump(messages: readonly SentMessage[]): SentMessage[] {
  const taken = messages.map(jumpOf).findLast((message) => message !== null);
  return messages.map((sent) => {
    const message = jumpOf(sent);
    return message && message !== taken ? { ...sent, meaning: { kind: 'outranked', message } } : sent;
  });
}
