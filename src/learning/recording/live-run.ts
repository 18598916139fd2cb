/** Plays a plan with a real model, and tells a path of the model's from a failure of its service. */
import { endsTask } from '../../analysis/children.ts';
import type { ModelPort } from '../../core/driver.ts';
import type { TurnEvent } from '../../core/events.ts';
import { runPlan } from '../../runs/run.ts';
import type { Plan } from '../../scenario/scenario.ts';

interface LiveOptions {
  signal: AbortSignal;
  onEvent(event: TurnEvent): void;
}

/**
 * Gives the events, or `null` if the signal cut the run short. If the model throws, so does this: a service
 * that is down says nothing about what the model would have done.
 */
export async function playLive(
  plan: Plan,
  model: ModelPort,
  { signal, onEvent }: LiveOptions,
): Promise<TurnEvent[] | null> {
  const failure = new AbortController();
  const stopping = async <Answer>(ask: () => Answer | Promise<Answer>): Promise<Answer> => {
    try {
      return await ask();
    } catch (error) {
      if (!signal.aborted) failure.abort(error);
      throw error;
    }
  };
  const watched: ModelPort = {
    reply: (request, abort) => stopping(() => model.reply(request, abort)),
    summarize: (dropped, abort) => stopping(() => model.summarize(dropped, abort)),
  };
  const either = AbortSignal.any([signal, failure.signal]);
  const { events } = await runPlan(plan, {
    model: () => watched,
    signal: either,
    onEvent: (event) => either.aborted || onEvent(event),
  });
  failure.signal.throwIfAborted();
  const isWhole =
    events.filter(endsTask).length === plan.turns.length &&
    !events.some(({ type }) => type === 'interrupt_requested');
  return isWhole ? events : null;
}

/** What a script adds to the log without changing the run: its steps' names, and how much of a broken reply came. */
const OF_THE_SCRIPT = ['step', 'start', 'received', 'translations'];

/** Whether a variant gives the same log as the run from which it was written. */
export async function replaysAs(plan: Plan, live: readonly TurnEvent[]): Promise<boolean> {
  const comparable = (events: readonly TurnEvent[]): string =>
    JSON.stringify(events, (_, value: unknown) =>
      value?.constructor === Object
        ? Object.fromEntries(Object.entries(value).filter(([key]) => !OF_THE_SCRIPT.includes(key)))
        : value,
    );
  return comparable((await runPlan(plan)).events) === comparable(live);
}
