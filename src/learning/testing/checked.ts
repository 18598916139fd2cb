import { expect } from 'vitest';
import { sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import { formatProblem } from '../../scenario/word-problem.ts';
import { loadScenario } from '../../scenario/load/load.ts';
import { diagnose } from '../checking/diagnose.ts';
import { LOCAL_RUNNER } from '../checking/local-runner.ts';

export const oneFile = (text: string): Folder => ({ main: 's.yaml', files: { 's.yaml': text } });

export function loaded(given: string | Folder) {
  const { scenario, problems } = loadScenario(sourceOf(typeof given === 'string' ? oneFile(given) : given));
  expect(problems.map(formatProblem)).toEqual([]);
  return scenario!;
}

/** Its runs, and its diagnostics as `LINE severity: message`. */
export async function checked(given: string | Folder) {
  const folder = typeof given === 'string' ? oneFile(given) : given;
  const [runs, found] = [[], []];
  for await (const { run, diagnostics } of diagnose(loaded(folder), sourceOf(folder), LOCAL_RUNNER)) {
    if (run) runs.push(run);
    found.push(...diagnostics.map(({ line, severity, message }) => `${line} ${severity}: ${message}`));
  }
  return { runs, found, passed: runs.map(({ passed }) => passed) };
}
