import type { ContextItem } from '../core/context/items.ts';
import type { ModelPort, WorkflowPort } from '../core/driver.ts';
import type { TurnEvent } from '../core/events.ts';
import type { FinalMessage } from '../core/policy/contract.ts';
import type { CallsReply, FinalReply, ModelReply, ModelRequest } from '../core/protocol.ts';
import { STATUSES } from '../core/states.ts';
import { allLanguages, primary, type Text } from '../core/text.ts';
import type { Condition, Plan, Step } from '../scenario/scenario.ts';
import { attemptReader } from './model/attempts.ts';
import { exchangeReader, isUnread, jumpOf, type SentMessage } from './model/exchanges.ts';
import { setbackBefore, type Setback } from './model/honesty.ts';
import {
  ANSWERS,
  compactionSummary,
  deadEndMessage,
  paragraphs,
  RECORDING_ENDS,
  setbackMessage,
  stopMessage,
  workflowStopMessage,
  workSoFar,
  type DeadEnd,
} from './model/wording.ts';

/** What the model needs in order to answer messages and to be honest. Without it, it only plays its steps. */
export interface TurnLog {
  plan: Plan;
  /** The events of this turn so far. They hold as data what the request holds as text. */
  events(): readonly TurnEvent[];
  /** The step to begin with, if not the first. */
  start?: string;
}

/** A reply: a step of the script, or a handoff in the model's own words. */
type Move = { say: Text | null } & ({ step: Step } | { handoff: FinalMessage });

type Seen = Pick<ModelRequest, 'items' | 'added'>;

/**
 * Plays one turn's steps. It chooses among them by what its requests have told it, as a real model would.
 * In a workflow the same script holds the steps by code, and `next` plays those.
 */
export function scriptedModel(
  steps: readonly Step[],
  compaction: Text | null = null,
  log?: TurnLog,
): ModelPort & WorkflowPort {
  const positions = new Map(steps.map(({ id }, at) => [id, at]));
  const named = (id: string): Step | DeadEnd => steps[positions.get(id) ?? -1] ?? 'end_of_script';
  const after = ({ id, next }: Step): Step | DeadEnd =>
    next ? named(next) : (steps[(positions.get(id) ?? 0) + 1] ?? 'end_of_script');
  const first = named(log?.start ?? steps[0]?.id ?? '');
  const readExchanges = log && exchangeReader(log.plan);
  const readAttempts = attemptReader();
  let playing: { request: number; move: Move } | null = null;
  let last: Step | null = null;
  /** Where the script stood when the model handed off. It goes on from there if it is asked again. */
  let held: Step | DeadEnd | null = null;
  let stopped = false;
  /** In a workflow: what the history has gained since the step before, and the step left to the model. */
  let sinceLastStep: Seen | null = null;
  let leftToModel: Step | null = null;

  function following({ added }: Seen, messages: readonly SentMessage[]): Step | DeadEnd {
    const jump = messages.map(jumpOf).findLast((message) => message !== null);
    if (jump?.goto) return named(jump.goto);
    if (held) return held;
    if (!last) return first;

    const { branch } = last;
    const understood = messages.filter((sent) => !isUnread(sent)).map(({ event }) => primary(event.text));
    const hasInput = added.some(({ kind, text }) => kind === 'user' && !understood.includes(primary(text)));
    if (branch.input && hasInput) return named(branch.input);
    if (last.reply.kind === 'final') {
      if (branch.feedback && added.some(({ kind }) => kind === 'feedback')) return named(branch.feedback);
      // In a repair loop a message ends one phase, and the script goes on with the next.
      return added.some(({ kind }) => kind === 'phase') ? after(last) : last;
    }
    const failed = added.find((item) => item.status && item.status !== 'ok');
    const status = STATUSES.find((each) => each === failed?.status) ?? 'ok';
    const target = branch[status];
    if (target) return named(target);
    if (status !== 'ok' && status !== 'error') return status;
    return after(last);
  }

  function choose(request: Seen, messages: readonly SentMessage[]): Step | DeadEnd {
    let step = following(request, messages);
    // Loading rejects a cycle of `goto`s, so this ends.
    while (typeof step !== 'string') {
      const detour = step.when.find((condition) => holds(condition, request.items));
      if (!detour) break;
      step = named(detour.goto);
    }
    return step;
  }

  function setbackAt(next: Step | DeadEnd, events: readonly TurnEvent[]): Setback | null {
    if (!log?.plan.honest) return null;
    const attempts = readAttempts(events);
    if (typeof next !== 'string') return setbackBefore(next, steps, events, attempts);
    if (next === 'end_of_script') return setbackBefore(null, steps, events, attempts);
    const attempt = attempts.findLast(({ step, result }) => step !== null && result.status === next);
    return attempt ? { kind: 'failed_calls', attempts: [attempt] } : null;
  }

  function decide(request: ModelRequest): Move {
    const events = log?.events() ?? [];
    // These include any that came while the learner had the model's seat.
    const messages = (readExchanges?.(events) ?? []).flatMap((exchange) =>
      (exchange.request?.request ?? 0) > (playing?.request ?? 0) ? exchange.messages : [],
    );
    const order = messages.findLast(({ meaning }) => meaning.kind === 'stop' || meaning.kind === 'carry_on');
    if (order) stopped = order.meaning.kind === 'stop';
    const asked = messages.some(({ meaning }) => meaning.kind === 'so_far');
    const isRecording = log?.plan.recorded !== undefined;
    const answers = [
      ...(isRecording && messages.some((sent) => !isUnread(sent)) ? [ANSWERS.notRecorded] : []),
      ...(asked ? [workSoFar(events, request.items)] : []),
    ];

    // A request brings the results of all steps by code since the last one. Only the latest step's count.
    const said = request.added.filter(({ kind }) => kind === 'user');
    const added = sinceLastStep ? [...sinceLastStep.added, ...said] : request.added;
    const next = choose({ items: request.items, added }, messages);
    leftToModel = null;
    held = next;
    if (stopped) return { say: joined(answers), handoff: stopMessage(events, request.items) };
    const setback = setbackAt(next, events);
    const excuse = messages.some((sent) => !isUnread(sent) && sent.meaning.kind !== 'so_far');
    const say = joined(excuse ? [...answers, ANSWERS.stuck] : answers);
    if (setback) return { say, handoff: setbackMessage(setback) };
    if (typeof next === 'string')
      return { say, handoff: isRecording ? RECORDING_ENDS : deadEndMessage(next) };

    held = null;
    last = next;
    const acknowledged = new Set(messages.map((sent) => acknowledgementOf(sent, next)));
    return { say: joined([...answers, ...acknowledged, next.say]), step: next };
  }

  /** Whether the gate may send this claim back. An honest model then withdraws it, unless its script goes on. */
  const isRevisable = ({ branch, overclaims }: Step): boolean =>
    branch.feedback !== undefined || (log?.plan.honest === true && !overclaims);

  function nextByCode(items: readonly ContextItem[]): CallsReply | FinalReply | null {
    // Someone else answered in the script's place. The workflow goes on from that step all the same.
    last = leftToModel ?? last;
    const newest = sinceLastStep?.items.reduce((most, { id }) => Math.max(most, id), 0) ?? 0;
    const added = items.filter(({ id, kind }) => id > newest && kind !== 'user');
    sinceLastStep = { items, added };

    const next = choose(sinceLastStep, []);
    leftToModel = typeof next === 'string' || next.byCode ? null : next;
    if (typeof next === 'string') {
      const message = workflowStopMessage(next);
      return last?.byCode ? { kind: 'final', step: null, say: null, message, revisable: false } : null;
    }
    if (!next.byCode || stopped) return null;
    [last, held] = [next, null];
    return wholeReply(next, next.say, next.branch.feedback !== undefined);
  }

  return {
    next: nextByCode,
    reply(request) {
      if (playing?.request !== request.number) playing = { request: request.number, move: decide(request) };
      const { move } = playing;
      if ('step' in move) return stream(move.step, move.say, isRevisable(move.step), request);
      return { kind: 'final', step: null, say: move.say, message: move.handoff, revisable: false };
    },
    summarize(dropped) {
      const coming = held ?? leftToModel ?? (last ? after(last) : first);
      return (
        (typeof coming === 'string' ? null : coming.compaction) ?? compaction ?? compactionSummary(dropped)
      );
    },
  };
}

function acknowledgementOf({ meaning }: SentMessage, { reply }: Step): Text | null {
  if (meaning.kind === 'declared') return meaning.message.answer;
  if (meaning.kind === 'carry_on') return reply.kind === 'final' ? ANSWERS.finished : ANSWERS.carry_on;
  return meaning.kind === 'repeated' || meaning.kind === 'outranked' ? ANSWERS[meaning.kind] : null;
}

function joined(parts: readonly (Text | null)[]): Text | null {
  const said = parts.filter((part) => part !== null);
  return said.length > 1 ? paragraphs(said) : (said[0] ?? null);
}

function holds({ test, text, in: where }: Condition, items: readonly ContextItem[]): boolean {
  // The harness's own instructions are the same in every run, so they are not searched.
  const searched =
    where === 'last'
      ? [items.findLast(({ kind }) => kind === 'result') ?? { text: '' }]
      : items.filter(({ kind }) => kind !== 'instructions');
  const seen = searched.some((item) => allLanguages(item.text).some((version) => version.includes(text)));
  return seen === (test === 'sees');
}

function stream(
  step: Step,
  say: Text | null,
  revisable: boolean,
  { attempt, received }: ModelRequest,
): ModelReply {
  const { reply } = step;
  const { chunks, breaks } = step.stream;
  if (chunks > 1 || breaks > 0) {
    const wire =
      reply.kind === 'final' ? primary(reply.text) : reply.calls.map(({ args }) => args).join('\n');
    const characters = Array.from(wire);
    const upTo = (end: number): string => characters.slice(0, end).join('');
    if (attempt <= breaks) return { kind: 'broken', received: upTo(characters.length / 2) };
    const end = Array.from(received).length + Math.ceil(characters.length / chunks);
    if (end < characters.length) return { kind: 'partial', received: upTo(end) };
  }
  return wholeReply(step, say, revisable);
}

function wholeReply({ id, reply }: Step, say: Text | null, revisable: boolean): CallsReply | FinalReply {
  if (reply.kind === 'calls') return { kind: 'calls', step: id, say, calls: reply.calls };
  const { kind, ...message } = reply;
  return { kind, step: id, say, message, revisable };
}
