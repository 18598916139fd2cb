import { hashOf } from '../../core/hash.ts';
import { primary } from '../../core/text.ts';
import type { Plan } from '../../scenario/scenario.ts';

/** Changes when a task or a file does, so that `check` can tell a recording that was made of others. */
export function fingerprintOf({ turns, files }: Plan): string {
  const sorted = Object.entries(files).toSorted(([a], [b]) => (a < b ? -1 : 1));
  return hashOf(JSON.stringify([turns.map(({ task }) => primary(task)), sorted])).toString(36);
}
