/**
 * A three-way merge by lines. Unlike git's, it lets changes to neighbouring lines both stand, since
 * a learner's comment is usually right above the line that the model patches.
 */
import { diffArrays } from 'diff';
import { MOST_EDITS } from '../core/tools/changes.ts';

/** Two texts that were each made from `base`. */
export interface Versions {
  base: string;
  mine: string;
  theirs: string;
}

/** The merged text twice over: `mine` and `theirs` differ only in whose lines stand at each conflict. */
export interface Merged {
  mine: string;
  theirs: string;
  conflicts: { mine: string; theirs: string }[];
}

/** One side's `lines` take the place of the base's from `start` up to `end`. */
interface Hunk {
  side: 'mine' | 'theirs';
  start: number;
  end: number;
  lines: string[];
}

export function mergeTexts(versions: Versions): Merged {
  const base = versions.base.split('\n');
  const hunks = (['mine', 'theirs'] as const)
    .flatMap((side) => hunksOf(side, base, versions[side].split('\n')))
    .toSorted((a, b) => a.start - b.start || a.end - b.end);
  const conflicts: Merged['conflicts'] = [];
  const parts: Record<Hunk['side'], string[]>[] = [];
  let reached = 0;

  for (const { start, end, members } of overlapping(hunks)) {
    const by = (side: Hunk['side']): string[] => {
      const own = members.filter((hunk) => hunk.side === side);
      return applied(base, start, end, own.length > 0 ? own : members);
    };
    const [same, mine, theirs] = [base.slice(reached, start), by('mine'), by('theirs')];
    if (JSON.stringify(mine) !== JSON.stringify(theirs))
      conflicts.push({ mine: mine.join('\n'), theirs: theirs.join('\n') });
    parts.push({ mine: same, theirs: same }, { mine, theirs });
    reached = end;
  }
  const text = (side: Hunk['side']): string =>
    [...parts.flatMap((part) => part[side]), ...base.slice(reached)].join('\n');
  return { mine: text('mine'), theirs: text('theirs'), conflicts };
}

function hunksOf(side: Hunk['side'], base: string[], changed: string[]): Hunk[] {
  const parts = diffArrays(base, changed, { maxEditLength: MOST_EDITS });
  if (!parts) return [{ side, start: 0, end: base.length, lines: changed }];
  const hunks: Hunk[] = [];
  let line = 0;
  for (const { added, removed, value } of parts) {
    const start = line;
    if (!added) line += value.length;
    if (!added && !removed) continue;
    const earlier = hunks.at(-1)?.end === start ? hunks.pop() : undefined;
    const lines = [...(earlier?.lines ?? []), ...(added ? value : [])];
    hunks.push({ side, start: earlier?.start ?? start, end: line, lines });
  }
  return hunks;
}

/** Groups the hunks that touch the same lines, or that insert at the same place. */
function overlapping(hunks: readonly Hunk[]): { start: number; end: number; members: Hunk[] }[] {
  const groups: ReturnType<typeof overlapping> = [];
  for (const hunk of hunks) {
    const last = groups.at(-1);
    if (last && (hunk.start < last.end || hunk.end === last.start)) {
      last.members.push(hunk);
      last.end = Math.max(last.end, hunk.end);
    } else groups.push({ start: hunk.start, end: hunk.end, members: [hunk] });
  }
  return groups;
}

function applied(base: readonly string[], start: number, end: number, hunks: readonly Hunk[]): string[] {
  const changed = hunks.flatMap((hunk, at) => [
    ...base.slice(hunks[at - 1]?.end ?? start, hunk.start),
    ...hunk.lines,
  ]);
  return [...changed, ...base.slice(hunks.at(-1)?.end ?? start, end)];
}
