/** What is weak about a lab, as far as that shows without running an agent. */
import type { Lab, LabCase } from '../../scenario/lab.ts';
import type { Places } from '../../scenario/load/yaml/places.ts';
import { mistake } from '../../scenario/mistake.ts';
import { problemAt, type Problem } from '../../scenario/problem.ts';
import { valuesUsedBy } from './lab-values.ts';

export function gapsInLab({ solution, trials, cases }: Lab, places: Places): Problem[] {
  const gaps: Problem[] = [];
  if (Object.keys(solution).length === 0) gaps.push(problemAt(places.inLab([]), mistake('noSolution')));
  if (trials.every(({ fails }) => fails === null))
    gaps.push(problemAt(places.inLab([]), mistake('noWrongAgent')));
  for (const [index, labCase] of cases.entries()) {
    const { id, from, model } = labCase;
    if (from) continue;
    if (valuesUsedBy(labCase).length === 0)
      gaps.push(problemAt(places.inLab(['cases', index]), mistake('caseWithoutValue', { id })));
    if (runsOut(labCase))
      gaps.push(
        problemAt(places.inLab(['cases', index, 'model', model.length - 1]), mistake('caseRunsOut', { id })),
      );
  }
  return gaps;
}

/** Whether the last step asks for calls, and nothing tells the agent to stop before it asks what comes next. */
function runsOut({ model, env }: LabCase): boolean {
  const last = model.at(-1);
  const mayStop = model.some(({ stop, down, errors }) => stop !== null || down !== null || errors.length > 0);
  return last?.reply.kind === 'calls' && last.next === null && !mayStop && env.MAX_CALLS === undefined;
}
