/** What a repository holds and its scenario does not, and how a long list of that is made short. */
import { fileNameOf, foldersAbove } from '../../../core/paths.ts';

export const MAX_FILE_BYTES = 1024 * 1024;

/** Nothing can be installed in the workspace, so a lock file larger than this only takes up room. */
export const MAX_LOCK_FILE_BYTES = 32 * 1024;

/** In the order of the report: first what the author may have to act on. */
export const REASONS = [
  'secret',
  'encoding',
  'tooLarge',
  'unreadable',
  'badName',
  'link',
  'submodule',
  'binary',
  'special',
  'lockFile',
  'lesson',
  'empty',
  'ignored',
  'tools',
] as const;

export type Reason = (typeof REASONS)[number];

export interface LeftOut {
  /** A folder's ends in a slash. Once the list is grouped, it may be a pattern such as `img/*.png`. */
  path: string;
  reason: Reason;
  /** Where the file holds a likely secret. */
  line?: number;
  /** How many entries this one stands for, if several. */
  count?: number;
}

/** A reason with no more entries than this lists each by name. */
const SHORT_LIST = 6;

/** Each entry is still covered: by its folder if nothing there was kept, or else by a pattern. */
export function grouped(leftOut: readonly LeftOut[], kept: readonly string[]): LeftOut[] {
  const inUse = new Set(kept.flatMap(foldersAbove));
  const byFolder = ({ path }: LeftOut): string => foldersAbove(path).find((each) => !inUse.has(each)) ?? path;
  return REASONS.flatMap((reason) => {
    const own = leftOut
      .filter((each) => each.reason === reason)
      .toSorted((a, b) => (a.path < b.path ? -1 : 1));
    if (own.length <= SHORT_LIST) return own;
    const folders = merged(own, byFolder, (key) => key);
    return folders.length <= SHORT_LIST || reason === 'secret'
      ? folders
      : merged(folders, kindOf, patternFor);
  });
}

function merged(
  entries: readonly LeftOut[],
  keyOf: (entry: LeftOut) => string,
  pathFor: (key: string, members: readonly LeftOut[]) => string,
): LeftOut[] {
  const groups = new Map<string, LeftOut[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    if (!groups.get(key)?.push(entry)) groups.set(key, [entry]);
  }
  return [...groups].flatMap(([key, members]) => {
    const [first, second] = members;
    if (!first || !second) return members;
    const count = members.reduce((sum, each) => sum + (each.count ?? 1), 0);
    return { path: pathFor(key, members), reason: first.reason, count };
  });
}

/** `*.png` for a file with an ending, and otherwise its name. Folders that were merged stay as they are. */
function kindOf({ path, count }: LeftOut): string {
  if (path.endsWith('/')) return count ? path : `${fileNameOf(path.slice(0, -1))}/`;
  return fileNameOf(path).replace(/^.+(?=\.[^.]+$)/, '*');
}

function patternFor(kind: string, members: readonly LeftOut[]): string {
  const homes = members.map(({ path }) => foldersAbove(path).at(-1) ?? '');
  const shared =
    foldersAbove(members[0]?.path ?? '').findLast((each) => homes.every((home) => home.startsWith(each))) ??
    '';
  return shared + (homes.every((home) => home === shared) ? '' : '**/') + kind;
}
