/** What a person can decide when a repair loop hands off. Each decision is a run of its own. */
import { primary, type Text } from '../core/text.ts';
import type { Plan } from './scenario.ts';

export interface Decision {
  variant: string | null;
  /** What the person says, which is the next turn's task. */
  text: Text;
}

/** All that decides the events of the first turns. Labels and notes decide none. */
function courseUpTo(plan: Plan, turn: number): string {
  const turns = plan.turns.slice(0, turn).map((each) => ({
    ...each,
    model: each.model.map((step) => ({ ...step, title: null, note: null })),
  }));
  return JSON.stringify({ ...plan, variant: null, title: null, expect: null, turns });
}

/** The decisions that can follow a turn of `plan`: its own, and those of the runs that are the same so far. */
export function decisionsAfter(plans: readonly Plan[], plan: Plan, turn: number): Decision[] {
  const deciding = plans.filter(({ turns }) => turns[turn]?.decision);
  const course = deciding.length > 0 ? courseUpTo(plan, turn) : '';
  const decisions = new Map<string, Decision>();
  for (const each of deciding.filter((other) => courseUpTo(other, turn) === course)) {
    const text = each.turns[turn]?.task ?? '';
    // Several runs may follow one decision. The run that the learner is in goes first.
    if (each.variant === plan.variant || !decisions.has(primary(text)))
      decisions.set(primary(text), { variant: each.variant, text });
  }
  return [...decisions.values()];
}
