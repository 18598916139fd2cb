import type { TurnEvent } from '../../core/events.ts';
import type { Runner } from '../../learning/checking/runs.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { askEngine } from './engine.ts';
import { sharedWork } from './shared-work.ts';

const computed = new WeakMap<Plan, Promise<TurnEvent[]>>();
const withPython = new WeakSet<Plan>();

/** Whether `eventsOf` has played this plan, and met a Python command. */
export const ranPython = (plan: Plan): boolean => withPython.has(plan);

/** A plan's whole run, with the scenario's own answers. Questions about one run share it. */
export function eventsOf(plan: Plan, signal?: AbortSignal): Promise<TurnEvent[]> {
  const run = async (): Promise<TurnEvent[]> => {
    const events: TurnEvent[] = [];
    const onEvent = (event: TurnEvent): void => void events.push(event);
    const given = { plan, interventions: [], attended: false };
    if ((await askEngine('run', given, { onEvent, signal })).ranPython) withPython.add(plan);
    return events;
  };
  return sharedWork(computed, plan, run, signal);
}

export function workerRunner(signal: AbortSignal): Runner {
  return {
    eventsOf: (plan) => eventsOf(plan, signal),
    openingChecks: (plan) => askEngine('openingChecks', { plan }, { signal }),
  };
}
