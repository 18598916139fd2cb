import { summarize } from '../../analysis/summary.ts';
import { runPlan } from '../../runs/run.ts';
import { loadScenarioPath } from '../scenario-files.ts';

/** Plays a bundled lesson with other steps in the place of its script. */
export async function lessonWith(lesson: string, steps: object[]) {
  const { scenario } = loadScenarioPath(`scenarios/${lesson}`, {
    variant: null,
    overrides: [`model=${JSON.stringify(steps)}`],
  });
  const { events } = await runPlan(scenario!.plans[0]);
  return { ...summarize(events), events };
}
