import type { Verdict } from '../core/verdict.ts';
import { runPlan } from '../scenario/run.ts';
import type { Plan, Scenario } from '../scenario/scenario.ts';

/** One run, held against what its author expected. */
export interface CheckedPlan {
  variant: string | null;
  expected: Plan['expect'];
  actual: Verdict;
  passed: boolean;
}

/** Plays the scenario and each of its variants, and yields each result as soon as it is known. */
export async function* checkScenario({ plans }: Scenario): AsyncGenerator<CheckedPlan> {
  for (const plan of plans) yield checkPlan(plan);
}

/** Only what `expect` states is asserted, so a plan without one passes by reaching any ending. */
async function checkPlan(plan: Plan): Promise<CheckedPlan> {
  const end = (await runPlan(plan)).events.at(-1);
  if (end?.type !== 'turn_ended') throw new Error('The run stopped without an ending.');
  const { ending, reason } = end;
  const passed = (plan.expect?.ending ?? ending) === ending && (plan.expect?.reason ?? reason) === reason;
  return { variant: plan.variant, expected: plan.expect, actual: { ending, reason }, passed };
}
