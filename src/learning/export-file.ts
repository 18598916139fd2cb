/** The file that Export saves. It is apart from `progress-file.ts`, since the first screen can write one. */
import type { Progress } from './progress.ts';
import { PROGRESS_VERSION } from './read-progress.ts';

export const PROGRESS_FORMAT = 'turnlab-progress';

/** `labs` are the records of `LabWork`, as they are stored. */
export function writeExportFile(scenarios: Progress, labs: readonly unknown[]): string {
  const file = { format: PROGRESS_FORMAT, version: PROGRESS_VERSION, scenarios };
  return `${JSON.stringify({ ...file, ...(labs.length > 0 && { labs }) }, null, 2)}\n`;
}
