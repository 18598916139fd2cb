/** Finds the changed lines of one file, as git does. */
import * as justGit from 'just-git';
import { linesWithEndings } from '../files/bytes.ts';
import type { Edit, LineDiff } from '../patch/hunks.ts';

/** Git's own choice of changed lines, which `build/just-git-patch.ts` exposes. */
const { markChangedLines } = justGit as unknown as {
  markChangedLines: (a: string[], b: string[]) => { changedOld: Uint8Array; changedNew: Uint8Array };
};

export function diffLines(before: string, after: string, key = (line: string): string => line): LineDiff {
  const [oldLines, newLines] = [linesWithEndings(before), linesWithEndings(after)];
  const { changedOld, changedNew } = markChangedLines(oldLines.map(key), newLines.map(key));
  const edits: Edit[] = [];
  for (let [old, now] = [0, 0]; old < oldLines.length || now < newLines.length; old++, now++) {
    const [oldStart, newStart] = [old, now];
    while (old < oldLines.length && changedOld[old]) old++;
    while (now < newLines.length && changedNew[now]) now++;
    if (old > oldStart || now > newStart) edits.push({ oldStart, oldEnd: old, newStart, newEnd: now });
  }
  return { oldLines, newLines, edits };
}
