import { expect } from 'vitest';
import type { Plan } from '../../scenario.ts';
import { formatProblem } from '../../word-problem.ts';
import { loadScenario, type ScenarioSource, type Selection } from '../load.ts';

/** Three lines, so what follows starts on line 4. */
export const HEAD = 'version: 1\nid: demo\ntask: Fix it.\n';
/** Eight lines, so what follows starts on line 9. */
export const LEAST = `${HEAD}model:\n  - id: look\n    shell: ls\n  - id: report\n    final: Done.\n`;

type More = Partial<ScenarioSource> & { selection?: Selection };

export function plansOf(bytes: string | Uint8Array, more: More = {}): [Plan, ...Plan[]] {
  const { scenario, problems } = loadScenario({ name: 's.yaml', bytes, ...more }, more.selection);
  expect(problems.map(formatProblem)).toEqual([]);
  return scenario!.plans;
}

export function problemsOf(bytes: string | Uint8Array, more: More = {}): string[] {
  const { scenario, problems } = loadScenario({ name: 's.yaml', bytes, ...more }, more.selection);
  expect(scenario).toBeNull();
  return problems.map(formatProblem);
}

/** A scenario whose steps start on line 5. */
export function script(...steps: string[]): string {
  return `${HEAD}model:\n${steps.map((step) => `  - ${step}\n`).join('')}`;
}
