import { diagnose } from '../../learning/checking/diagnose.ts';
import { proveLab } from '../../learning/checking/lab-proof.ts';
import { sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import type { Problem } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { workerRunner } from '../engine/runner.ts';
import { gradeInWorker } from '../studio/grade-case.ts';
import { loadDraft } from '../studio/load-draft.ts';

/** A scenario that is fit to give to students, or else what is wrong with it. */
export type Checked = { scenario: Scenario } | { errors: Problem[] };

/** The checks of the studio and of `turnlab check`, as far as students could run into what they find. */
export async function checkDraft(folder: Folder, signal: AbortSignal): Promise<Checked> {
  const source = sourceOf(folder);
  const { scenario, problems } = await loadDraft(folder);
  if (!scenario) return { errors: problems };
  const errors: Problem[] = [];
  for await (const { diagnostics } of diagnose(scenario, source, workerRunner(signal)))
    errors.push(...diagnostics.filter(({ severity }) => severity === 'error'));
  for await (const proof of scenario.lab
    ? proveLab(scenario.lab, source, gradeInWorker(signal), 'passable')
    : [])
    errors.push(...proof.diagnostics);
  return errors.length === 0 ? { scenario } : { errors };
}
