import { expect, test } from 'vitest';
import { LOCAL_RUNNER } from '../learning/checking/local-runner.ts';
import { flawOf, tryGoal } from '../learning/goals.ts';
import { valuesOf } from '../runs/what-if-plans.ts';
import { changedValues } from '../scenario/what-if.ts';
import { loadScenarioPath } from './scenario-files.ts';

test.each([
  ['build-the-harness', { checks: 'npx vitest run' }, null],
  ['build-the-harness', { checks: 'true' }, 'endings'],
  ['build-the-harness', { checks: 'git diff --stat | grep src' }, 'endings'],
  ['build-the-harness', { gate: 'false' }, 'endings'],
  ['build-the-harness', { checks: 'npm test || true' }, 'masked'],
  ['build-the-harness', { checks: 'npm test; echo $?' }, 'masked'],
  ['build-the-harness', { checks: 'npm test 2>&1 | grep -q "2 passed"' }, null],
  ['shop-gate', { toolCalls: '99' }, 'changes'],
  ['first-turn', { gate: 'false' }, 'changes'],
])('in the goal of %s, the solution with %j has the flaw %s', async (lesson, change, flaw) => {
  const { scenario } = loadScenarioPath(`scenarios/${lesson}`);
  const goal = scenario.quiz.find(({ kind }) => kind === 'goal');
  const whatIfs = [
    ...goal.solution.filter(({ key }) => !(key in change)),
    ...Object.entries(change).map(([key, value]) => ({ turn: 1, key, value })),
  ];
  expect(flawOf(goal, whatIfs, await tryGoal(scenario, goal, whatIfs, LOCAL_RUNNER.eventsOf))).toBe(flaw);
});

test('a blank in an empty field is no change, and so protects nothing', () => {
  const { plans } = loadScenarioPath('scenarios/fake-green').scenario;
  const original = valuesOf(
    plans.find(({ variant }) => variant === 'unprotected'),
    1,
  );
  expect(changedValues(original, { ...original, protect: ' \n' }, 1)).toEqual([]);
});
