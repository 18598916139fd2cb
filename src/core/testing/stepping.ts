import { scriptedModel } from '../../runs/scripted-model.ts';
import { planOf } from '../../runs/testing/play.ts';
import { beginThread } from '../../runs/run.ts';
import { drive } from '../driver.ts';
import type { Harness } from '../harness.ts';
import { submit } from '../submit.ts';

/** Drives a scenario's first turn, and gives every harness on the way, with the ports that drove it. */
export async function everyHarness(scenario: object) {
  const plan = planOf(scenario);
  const [turn] = plan.turns;
  const { workspace, session } = beginThread(plan);
  const harnesses: Harness[] = [];
  const events = [];
  const person = {
    watch: (event) => void events.push(event),
    interject: (harness) => (harnesses.push(harness), null),
    approve: () => ({ answer: 'allow', rationale: null }),
  };
  const ports = { model: scriptedModel(turn.model, null), person, workspace };
  const end = await drive(submit(session, turn), ports);
  return { harnesses: [...harnesses, end], events, ports };
}
