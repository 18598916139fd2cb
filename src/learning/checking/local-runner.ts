import { runOpeningChecks, runPlan } from '../../runs/run.ts';
import type { Runner } from './runs.ts';

export const LOCAL_RUNNER: Runner = {
  eventsOf: async (plan) => (await runPlan(plan)).events,
  openingChecks: runOpeningChecks,
};
