/** The files that git compares with its index, and checks out. */
import { foldersAbove } from '../../core/paths.ts';
import { compareText, toText } from '../files/bytes.ts';
import { blobHash } from '../files/git-copies.ts';
import { joinPath, parentOf } from '../files/paths.ts';
import { contentOf, EXECUTABLE_MODE, FILE_MODE } from '../files/tree.ts';
import { COST } from '../machine.ts';
import { gitMode } from './first-commit.ts';
import type { Invocation } from './invocation.ts';
import { ignoreRulesOf } from './repository.ts';
import type { StagingArea } from './staging-area.ts';
import { LINK_MODE, type Entry, type Listing } from './store.ts';
import { requireShowable, requireStaysHidden } from './unreadable.ts';

/** The file at an absolute path, as git would store it. */
export function entryAt({ call }: Invocation, path: string): Entry | undefined {
  const node = call.files.find(path, { follow: false });
  if (!node || node.kind === 'directory') return undefined;
  const bytes = contentOf(node);
  call.machine.work(COST.fileOperation + bytes.length * COST.byte);
  if (node.kind === 'file' && !call.files.mayRead(path))
    call.machine.sandbox.copies?.note(call.files.open(path).path, bytes);
  return { mode: gitMode(node), hash: blobHash(bytes), bytes };
}

/** Those of the paths that exist, as they are now. */
export function workingFiles(git: Invocation, paths: Iterable<string>, index?: StagingArea): Listing {
  const files: Listing = new Map();
  const ignoresModes = git.config.get('core.filemode') === 'false';
  for (const path of paths) {
    const entry = entryAt(git, joinPath(git.root, path));
    const staged = ignoresModes ? index?.files.get(path) : undefined;
    if (entry) files.set(path, { ...entry, mode: staged?.mode ?? entry.mode });
  }
  return files;
}

/** Something that the index does not hold. The path of an empty folder or of another repository ends in `/`. */
export interface Untracked {
  path: string;
  kind: 'file' | 'empty' | 'repository';
  ignored: boolean;
}

export function untrackedFiles(
  git: Invocation,
  index: StagingArea,
  { withIgnored = false } = {},
): Untracked[] {
  const { files, machine } = git.call;
  const rules = ignoreRulesOf(files, git.root);
  const tracked = new Set(index.paths);
  const found: Untracked[] = [];
  const visit = (folder: string): void => {
    for (const name of files.list(joinPath(git.root, folder))) {
      machine.work(COST.fileOperation);
      if (name === '.git') continue;
      const absolute = joinPath(git.root, folder + name);
      const isFolder = files.find(absolute, { follow: false })?.kind === 'directory';
      const path = folder + name + (isFolder ? '/' : '');
      if (tracked.has(path)) continue;
      const ignored = rules.ignores(path);
      if (ignored && !withIgnored) continue;
      if (!isFolder) found.push({ path, kind: 'file', ignored });
      else if (files.find(`${absolute}/.git`)) found.push({ path, kind: 'repository', ignored });
      else if (files.list(absolute).length === 0) found.push({ path, kind: 'empty', ignored });
      else visit(path);
    }
  };
  visit('');
  return found.sort((a, b) => compareText(a.path, b.path));
}

/** Names a whole folder in place of its files, if it holds none of `others` and `mayName` agrees. */
export function collapsed(paths: string[], others: string[], mayName: (folder: string) => boolean): string[] {
  const mixed = new Set(others.flatMap(foldersAbove));
  const named = paths.map(
    (path) => foldersAbove(path).find((each) => !mixed.has(each) && mayName(each)) ?? path,
  );
  return [...new Set(named)];
}

/** Writes a version of a file. With none, removes the file and the folders that it leaves empty. */
export async function checkOut(git: Invocation, path: string, entry: Entry | undefined): Promise<void> {
  const { files } = git.call;
  const absolute = joinPath(git.root, path);
  const current = entryAt(git, absolute);
  if (current?.hash === entry?.hash && current?.mode === entry?.mode) return;
  if (entry?.mode === LINK_MODE) requireShowable(git.call, entry.hash);
  if (files.find(absolute, { follow: false })) files.remove(absolute, { recursive: true });
  if (!entry) {
    let folder = parentOf(absolute);
    for (
      ;
      folder !== git.root && folder !== git.cwd && files.list(folder).length === 0;
      folder = parentOf(folder)
    )
      files.remove(folder, { recursive: true });
    return;
  }
  requireStaysHidden(git.call, entry.hash, absolute);
  const content = await git.store.content(entry);
  files.makeDirectory(parentOf(absolute), { recursive: true });
  if (entry.mode === LINK_MODE) return files.symlink(toText(content), absolute);
  files.write(absolute, content);
  files.setMetadata(absolute, { mode: entry.mode & 0o100 ? EXECUTABLE_MODE : FILE_MODE });
}
