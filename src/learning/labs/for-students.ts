import type { Text } from '../../core/text.ts';
import type { Scenario } from '../../scenario/scenario.ts';

/**
 * A scenario without what its lab keeps from students: the private cases, the trials, and the solution
 * unless it is shown. Call `withEarlierLabs` first, so that the earlier labs' private cases are counted too.
 */
export function forStudents(scenario: Scenario): Scenario {
  const { lab } = scenario;
  if (!lab) return scenario;
  const cases = lab.cases.filter((each) => !each.private);
  const privateCases = (lab.privateCases ?? 0) + lab.cases.length - cases.length;
  return {
    ...scenario,
    lab: {
      ...lab,
      cases,
      solution: lab.showSolution ? lab.solution : {},
      trials: [],
      ...(privateCases > 0 && { privateCases }),
    },
  };
}

/** What `forStudents` takes out of one lab. */
export interface KeptBack {
  title: Text;
  cases: number;
  solution: boolean;
  trials: number;
}

/** An entry for each lab that has a secret. Nobody misses the trials alone, and every bundled lab has some. */
export function keptBack(scenarios: readonly Scenario[]): KeptBack[] {
  return scenarios.flatMap(({ title, lab }) => {
    if (!lab) return [];
    const cases = lab.cases.filter((each) => each.private).length;
    const solution = !lab.showSolution && Object.keys(lab.solution).length > 0;
    const trials = lab.trials.length;
    return cases > 0 || solution ? [{ title, cases, solution, trials }] : [];
  });
}
