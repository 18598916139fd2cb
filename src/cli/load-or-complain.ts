import type { Selection } from '../scenario/load/load.ts';
import type { Problem } from '../scenario/problem.ts';
import { formatProblem } from '../scenario/word-problem.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { complain } from './output.ts';
import { loadScenarioPath } from './scenario-files.ts';
import type { CliWords } from './words.ts';

const MOST_SHOWN = 50;

export function loadOrComplain(path: string, w: CliWords, selection?: Selection): Scenario | null {
  const { scenario, problems } = loadScenarioPath(path, selection);
  complainOf(problems, w);
  return scenario;
}

export function complainOf(problems: readonly Problem[], w: CliWords): void {
  for (const problem of problems.slice(0, MOST_SHOWN)) complain(formatProblem(problem, w.language));
  if (problems.length > MOST_SHOWN) complain(w.cli.moreProblems(problems.length - MOST_SHOWN));
}
