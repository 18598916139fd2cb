import { joinPath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { changesBetween, sameEntry, type Change } from './changes.ts';
import { asLines, BAD_USAGE, failed, succeeded, type Invocation } from './invocation.ts';
import { StagingArea } from './staging-area.ts';
import { checkOut, workingFiles } from './working-tree.ts';

/** Brings a stash's changes back. */
export async function applyStash(
  git: Invocation,
  { hash, position }: { hash: string; position: number },
  { withIndex, quiet }: { withIndex: boolean; quiet: boolean },
): Promise<Output & { showsStatus: boolean }> {
  const { store } = git;
  const index = new StagingArea(git);
  if (index.conflicts.size > 0) {
    const stdout = asLines([...index.conflicts.keys()].map((path) => `${path}: needs merge`));
    return { ...failed(), stdout, showsStatus: false };
  }
  const [baseHash, stagedHash, untrackedHash] = (await store.commit(hash)).parents;
  const base = await store.listing(baseHash);
  const changes = changesBetween(base, await store.listing(hash), () => true);
  const staged = withIndex ? changesBetween(base, await store.listing(stagedHash), () => true) : [];

  const hasMovedOn = ({ path, before, after }: Change): boolean =>
    !sameEntry(index.files.get(path), before) && !sameEntry(index.files.get(path), after);
  if ([...changes, ...staged].some(hasMovedOn)) {
    if (staged.length > 0)
      throw unsupported('--index with files that have changed since the stash', BAD_USAGE);
    // Lines have to be merged, which just-git does.
    const merged = await git.library(['stash', 'apply', `stash@{${position}}`]);
    const messages = merged.stdout.split(/^(?:On branch|HEAD detached|Not currently) /m)[0] ?? '';
    return { ...merged, stdout: quiet && merged.exitCode === 0 ? '' : messages, showsStatus: true };
  }

  const pending = changes.filter(({ path, after }) => !sameEntry(index.files.get(path), after));
  const output = succeeded(
    changes.length === 0 ? 'Already up to date.\n' : '',
    obstacles(git, index, pending),
  );
  if (output.stderr === '') {
    for (const { path, before, after } of pending) {
      await checkOut(git, path, after);
      // A new file stays staged, or git would lose track of it.
      if (!before) index.set(path, after);
    }
    for (const { path, after } of staged) index.set(path, after);
    index.save();
  }
  let clashes = '';
  for (const [path, entry] of await store.listing(untrackedHash)) {
    if (git.call.files.find(joinPath(git.root, path), { follow: false }))
      clashes += `${path} already exists, no checkout\n`;
    else await checkOut(git, path, entry);
  }
  if (clashes !== '') output.stderr += `${clashes}error: could not restore untracked files from stash\n`;
  return { ...output, exitCode: output.stderr === '' ? 0 : 1, showsStatus: true };
}

/** Git's complaint, if the changes would overwrite work that is not committed. */
function obstacles(git: Invocation, index: StagingArea, changes: Change[]): string {
  const paths = changes.map(({ path }) => path);
  const inTheWay = [...workingFiles(git, paths, index)].filter(
    ([path, entry]) => !sameEntry(entry, index.files.get(path)),
  );
  const complaint = (tracked: boolean, what: string, advice: string): string => {
    const names = inTheWay.filter(([path]) => index.files.has(path) === tracked).map(([path]) => `\t${path}`);
    return names.length === 0
      ? ''
      : `error: ${what} would be overwritten by merge:\n${asLines(names)}Please ${advice} before you merge.\n`;
  };
  const text =
    complaint(true, 'Your local changes to the following files', 'commit your changes or stash them') +
    complaint(false, 'The following untracked working tree files', 'move or remove them');
  return text && `${text}Aborting\n`;
}
