import type { Selection } from '../scenario/load/load.ts';
import type { Problem } from '../scenario/problem.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { complain, count } from './output.ts';
import { loadScenarioPath } from './scenario-files.ts';

const MOST_SHOWN = 50;

export function loadOrComplain(path: string, selection?: Selection): Scenario | null {
  const { scenario, problems } = loadScenarioPath(path, selection);
  complainOf(problems);
  return scenario;
}

export function complainOf(problems: readonly Problem[]): void {
  for (const problem of problems.slice(0, MOST_SHOWN)) complain(formatProblem(problem));
  if (problems.length > MOST_SHOWN) complain(`…and ${count(problems.length - MOST_SHOWN, 'more problem')}.`);
}
