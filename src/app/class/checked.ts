import { diagnose } from '../../learning/checking/diagnose.ts';
import { sourceOf, type Folder } from '../../scenario/load/files/folder.ts';
import type { Problem } from '../../scenario/problem.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { workerRunner } from '../engine/runner.ts';
import { loadDraft } from '../studio/load-draft.ts';

/** A scenario that is fit to give to students, or else what is wrong with it. */
export type Checked = { scenario: Scenario } | { errors: Problem[] };

/** The checks of the studio and of `turnlab check`. */
export async function checkDraft(folder: Folder, signal: AbortSignal): Promise<Checked> {
  const source = sourceOf(folder);
  const { scenario, problems } = await loadDraft(folder);
  if (!scenario) return { errors: problems };
  const errors: Problem[] = [];
  for await (const { diagnostics } of diagnose(scenario, source, workerRunner(signal)))
    errors.push(...diagnostics.filter(({ severity }) => severity === 'error'));
  return errors.length === 0 ? { scenario } : { errors };
}
