import { passagesOf, type Passage } from '../analysis/view.ts';
import type { EventOf, TurnEvent } from '../core/events.ts';
import { primary, type Text } from '../core/text.ts';
import type { Plan, Step } from './scenario.ts';

export interface Lesson {
  /** The instructor's notes that this run bears out, by the `seq` of the event that each explains. */
  notes: Map<number, Text>;
  /** The `seq` of the event at which the run left the lesson's path, if it did. */
  leftAt: number | null;
}

export function stepOf(plan: Plan, { turn, reply }: Passage): Step | null {
  return plan.turns[turn - 1]?.model.find(({ id }) => id === reply?.step) ?? null;
}

/** A note appears only once its step's result is in, and only while every result was as the author assumed. */
export function lessonOf(plan: Plan, events: readonly TurnEvent[]): Lesson {
  const notes = new Map<number, Text>();
  for (const passage of passagesOf(events)) {
    const step = stepOf(plan, passage);
    const outcome = outcomeOf(passage);
    if (!step || !outcome) continue;
    const results = passage.events.filter((event) => event.type === 'result_recorded');
    const aborted = results.some(({ result }) => result.status === 'aborted');
    if (aborted && step.expect?.status !== 'aborted') continue;
    if (results.length > 0 && !isAsExpected(step, results)) return { notes, leftAt: outcome.seq };
    if (step.note !== null) notes.set(outcome.seq, step.note);
  }
  return { notes, leftAt: null };
}

/** The event that completes a step: its last result, or the judgement of its report. */
function outcomeOf({ reply, events }: Passage): TurnEvent | null {
  if (reply?.type !== 'calls_requested') return events.find(({ type }) => type === 'claim_judged') ?? null;
  const settled = events.filter(({ type }) => type === 'result_recorded' || type === 'call_dropped');
  return settled.length === reply.calls.length ? (settled.at(-1) ?? null) : null;
}

function isAsExpected({ expect }: Step, results: readonly EventOf<'result_recorded'>[]): boolean {
  const status = results.find(({ result }) => result.status !== 'ok')?.result.status ?? 'ok';
  const texts = results.flatMap(({ result, item }) => [result.stdout, result.stderr, primary(item.text)]);
  return (expect?.status ?? status) === status && texts.some((text) => text.includes(expect?.sees ?? ''));
}
