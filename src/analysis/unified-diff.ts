import { structuredPatch } from 'diff';
import { MOST_EDITS } from '../core/tools/changes.ts';
import type { FileState } from './files.ts';

export function unifiedDiff({ path, before, after }: FileState): string {
  const hunksOf = (from: string, to: string, maxEditLength = Infinity): string[] | undefined =>
    structuredPatch(path, path, from, to, '', '', { context: 2, maxEditLength })?.hunks.flatMap((hunk) => [
      `@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`,
      ...hunk.lines,
    ]);
  const [from, to] = [before ?? '', after ?? ''];
  return (hunksOf(from, to, MOST_EDITS) ?? [hunksOf(from, ''), hunksOf('', to)].flat()).join('\n');
}
