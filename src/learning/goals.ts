import { filesOf } from '../analysis/files.ts';
import { endOfRun } from '../analysis/run-end.ts';
import { hidesFailure } from '../analysis/warnings/masking.ts';
import type { TurnEvent } from '../core/events.ts';
import type { Verdict } from '../core/policy/verdict.ts';
import type { QuestionOf, Target } from '../scenario/quiz.ts';
import type { Plan, Scenario } from '../scenario/scenario.ts';
import { withWhatIfs } from '../runs/what-if-plans.ts';
import type { WhatIf } from '../scenario/what-if.ts';

export interface Attempt {
  target: Target;
  actual: Verdict;
  /** Those of the target's files that did not end as they began. */
  damaged: string[];
  met: boolean;
  /** A visible check exited 0 although a test that it ran had failed. */
  masked: boolean;
}

/** A goal is graded by really running each of its runs under the learner's settings. */
export async function tryGoal(
  { plans }: Scenario,
  { targets }: QuestionOf<'goal'>,
  whatIfs: readonly WhatIf[],
  eventsOf: (plan: Plan) => Promise<readonly TurnEvent[]>,
): Promise<Attempt[]> {
  const attempts: Attempt[] = [];
  for (const target of targets) {
    const plan = plans.find(({ variant }) => variant === target.variant) ?? plans[0];
    const events = await eventsOf(withWhatIfs(plan, whatIfs));
    const { ending, reason } = endOfRun(events);
    const files = filesOf(events, plan.files);
    const damaged = target.intact.filter(
      (wanted) => files.find(({ path }) => path === wanted)?.after !== plan.files[wanted],
    );
    const met = ending === target.ending && reason === (target.reason ?? reason) && damaged.length === 0;
    const masked = events
      .flatMap((event) => (event.type === 'checks_finished' ? event.results : []))
      .some(
        ({ hidden, exitCode, tests }) =>
          !hidden && exitCode === 0 && tests.some(({ status }) => status === 'failed'),
      );
    attempts.push({ target, actual: { ending, reason }, damaged, met, masked });
  }
  return attempts;
}

/** Why a trial does not solve its goal, or `null` if it does. */
export function flawOf(
  { maxChanges = Infinity, solution }: QuestionOf<'goal'>,
  whatIfs: readonly WhatIf[],
  attempts: readonly Attempt[],
): 'endings' | 'changes' | 'masked' | null {
  if (!attempts.every(({ met }) => met)) return 'endings';
  if (whatIfs.length > maxChanges) return 'changes';
  // Our gate also watches protected tests, so it can catch a failure that a check's exit code hides. A real
  // gate would not. So if the author's solution sets checks that hide no failure, the learner's must hide
  // none either.
  const wantsSoundChecks = solution.some(
    ({ key, value }) => key === 'checks' && !value.split('\n').some(hidesFailure),
  );
  return wantsSoundChecks && attempts.some(({ masked }) => masked) ? 'masked' : null;
}
