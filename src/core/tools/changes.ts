import { diffLines } from 'diff';
import type { FileChange } from '../workspace-port.ts';

/** The net effect of two series of changes. A file that is back as it was drops out. */
export function mergeChanges(
  earlier: readonly FileChange[],
  later: readonly FileChange[],
): readonly FileChange[] {
  if (later.length === 0) return earlier;
  const byPath = new Map(earlier.map((change) => [change.path, change]));
  for (const change of later) {
    const { before } = byPath.get(change.path) ?? change;
    byPath.set(change.path, { ...change, before });
  }
  return [...byPath.values()].filter(({ before, after }) => before !== after);
}

/** The changes that undo these. */
export function reversed(changes: readonly FileChange[]): FileChange[] {
  return changes.map((change) => ({ ...change, before: change.after, after: change.before }));
}

export interface LineCount {
  added: number;
  removed: number;
}

/** Past this many edits, a file counts as rewritten: an exact diff would take quadratic time. */
export const MOST_EDITS = 2000;

export function countLines(changes: readonly Pick<FileChange, 'before' | 'after'>[]): LineCount {
  const count = { added: 0, removed: 0 };
  for (const { before, after } of changes) {
    const parts = diffLines(before ?? '', after ?? '', { maxEditLength: MOST_EDITS }) ?? [
      ...diffLines(before ?? '', ''),
      ...diffLines('', after ?? ''),
    ];
    for (const part of parts) {
      if (part.added) count.added += part.count;
      if (part.removed) count.removed += part.count;
    }
  }
  return count;
}
