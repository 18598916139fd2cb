import type { KnownMessage, Step, TurnPlan } from '../../scenario/scenario.ts';

/** The steps that the script can come to, whatever the results and whatever a learner does. */
export function reachableSteps(
  { model, repair, decision }: Pick<TurnPlan, 'model'> & Partial<TurnPlan>,
  messages: readonly KnownMessage[] = [],
  otherStarts: readonly (string | undefined)[] = [],
): Set<Step> {
  const byId = new Map(model.map((step) => [step.id, step]));
  const below = new Map(model.map((step, at) => [step, model[at + 1]?.id]));
  const reached = new Set(model.filter(({ id }, at) => at === 0 || otherStarts.includes(id)));
  for (const step of reached) {
    const { reply, branch, next, when } = step;
    // A final message closes the turn, unless it only ends a phase of a repair loop.
    const goesOn = reply.kind === 'final' ? Boolean(repair ?? decision) : !(branch.ok && branch.error);
    const jumps = [...when, ...messages.filter(({ during }) => during?.includes(step.id) ?? true)];
    const targets = [...Object.values(branch), ...jumps.map(({ goto }) => goto)];
    for (const id of goesOn ? [...targets, next ?? below.get(step)] : targets) {
      const target = byId.get(id ?? '');
      if (target) reached.add(target);
    }
  }
  return reached;
}
