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
