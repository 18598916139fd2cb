import type { TurnEvent } from '../../core/events.ts';
import type { Runner } from '../../learning/checking/runs.ts';
import type { Plan } from '../../scenario/scenario.ts';
import { askEngine } from './engine.ts';

const computed = new WeakMap<Plan, Promise<TurnEvent[]>>();

/** A plan's whole run, with the scenario's own answers. Questions about one run share it. */
export function eventsOf(plan: Plan): Promise<TurnEvent[]> {
  const events: TurnEvent[] = [];
  const run =
    computed.get(plan) ??
    askEngine('run', { plan, interventions: [], attended: false }, (event) => events.push(event)).then(
      () => events,
    );
  computed.set(plan, run);
  run.catch(() => computed.delete(plan));
  return run;
}

export const WORKER_RUNNER: Runner = {
  eventsOf,
  openingChecks: (plan) => askEngine('openingChecks', { plan }),
};
