/** What a scenario says of its subagents that will have no effect. */
import { narrowSettings } from '../../core/agents/narrowing.ts';
import { settingsOf, type Settings } from '../../core/config/settings.ts';
import { DEEPEST_CHILD } from '../../core/policy/permissions.ts';
import { addIfNew } from '../../core/sets.ts';
import { harnessToolsOf } from '../../core/tools/calls.ts';
import { prepareCall } from '../../core/tools/prepare-call.ts';
import { configurationAt } from '../../runs/what-if-plans.ts';
import type { AgentPlan, Plan, Step } from '../../scenario/scenario.ts';
import { stepsIn } from '../../scenario/scripts.ts';

function agentsCalledBy(steps: readonly Step[], { agents = [] }: Plan): AgentPlan[] {
  const tools = harnessToolsOf({ settings: {}, agents });
  const actions = steps
    .flatMap(({ reply }) => (reply.kind === 'calls' ? reply.calls : []))
    .map((call) => prepareCall('', call, [], tools).action);
  return agents.filter(({ name }) =>
    actions.some((action) => action.kind === 'delegate' && action.agent === name),
  );
}

/** Each subagent that no step of any run delegates to, with the first run that has it. */
export function unusedAgents(plans: readonly Plan[]): { name: string; variant: string | null }[] {
  const seen = new Set(plans.flatMap((plan) => agentsCalledBy(stepsIn(plan), plan)).map(({ name }) => name));
  return plans.flatMap(({ agents = [], variant }) =>
    agents.filter(({ name }) => addIfNew(seen, name)).map(({ name }) => ({ name, variant })),
  );
}

/** The settings that a subagent asks for and will not get, under any parent that delegates to it. */
export function ungrantedSettings(plan: Plan): { name: string; key: string }[] {
  const below = (steps: readonly Step[], parent: Settings, depth: number): { name: string; key: string }[] =>
    (depth > DEEPEST_CHILD ? [] : agentsCalledBy(steps, plan)).flatMap(({ name, settings: asked, model }) => {
      const granted = narrowSettings(parent, asked);
      const keys = (Object.keys(asked) as (keyof Settings)[]).filter(
        (key) => !isGranted(key, asked, granted),
      );
      return [...keys.map((key) => ({ name, key })), ...below(model, granted, depth + 1)];
    });
  return plan.turns.flatMap(({ model }, at) => below(model, settingsOf(configurationAt(plan, at + 1)), 1));
}

/** A list is granted if all of it is there, whatever the parent has added. */
function isGranted(key: keyof Settings, asked: Partial<Settings>, granted: Settings): boolean {
  const [wanted = [], given = []] = [asked[key], granted[key]].map((value) =>
    [value].flat().map((each) => JSON.stringify(each)),
  );
  return wanted.every((each) => given.includes(each));
}
