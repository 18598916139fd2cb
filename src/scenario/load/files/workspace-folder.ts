import { decodeText } from './decode.ts';
import { litterAmong } from './litter.ts';
import { LIMITS, TOO_LARGE, TOO_MANY_FILES } from '../../limits.ts';
import { filePath, staysInside } from '../../paths.ts';
import { mistake } from '../../mistake.ts';
import { LoadError, mistakeIn, type Problem } from '../../problem.ts';
import {
  child,
  entriesOf,
  placeOf,
  textEntry,
  textOf,
  withEntry,
  type Entry,
  type Tree,
} from '../yaml/tree.ts';

/** Path → content for each file under a folder beside the scenario. On failure it throws an `Error`. */
export type ReadFolder = (relativePath: string) => Record<string, Uint8Array>;

export function workspaceFolderOf(tree: Tree): string | undefined {
  return textOf(child(tree, 'workspace'))
    ?.trim()
    .replaceAll('\\', '/')
    .replace(/(?<=.)\/$/, '');
}

/** Moves the files of the `workspace` folder under `files`. Those written in the scenario itself win. */
export function inlineWorkspace(
  tree: Tree,
  readFolder: ReadFolder | undefined,
  ownSize: number,
  problems: Problem[],
): Tree {
  const at = placeOf(tree, ['workspace']);
  const folder = workspaceFolderOf(tree);
  const entries = new Map<string, Entry>();

  if (folder !== undefined) {
    if (!staysInside(folder)) throw new LoadError(at, mistake('workspaceOutside', { folder }));
    if (readFolder === undefined) throw new LoadError(at, mistake('workspaceNotGiven', { folder }));
    let found: [string, Uint8Array][];
    try {
      const files = readFolder(folder);
      const isLitter = litterAmong(Object.keys(files));
      found = Object.entries(files).filter(([path]) => !isLitter(path));
    } catch (error) {
      throw new LoadError(at, mistakeIn(error));
    }
    if (found.length > LIMITS.files) throw new LoadError(at, TOO_MANY_FILES);
    if (found.reduce((size, [, bytes]) => size + bytes.length, ownSize) > LIMITS.bytes)
      throw new LoadError(at, TOO_LARGE);

    const beside = at.file.replace(/[^\\/]*$/, '');
    for (const [path, bytes] of found.toSorted(([a], [b]) => (a < b ? -1 : 1))) {
      try {
        // macOS may list an accented name in its decomposed form, which would not match the name in a patch.
        entries.set(
          filePath(`./${path.normalize('NFC')}`),
          textEntry(decodeText(`${beside}${folder}/${path}`, bytes), at),
        );
      } catch (error) {
        if (!(error instanceof LoadError)) throw error;
        problems.push(error.problem);
      }
    }
  }
  for (const [path, entry] of entriesOf(child(tree, 'files'))) entries.set(filePath(path), entry);
  const keyAt = entriesOf(tree).get('files')?.keyAt ?? at;
  return withEntry(tree, 'files', { keyAt, value: { kind: 'map', at: keyAt, entries } });
}
