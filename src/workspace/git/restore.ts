/** The subcommands that bring back some paths. Moving `HEAD` is left to just-git. */
import type { Output } from '../program.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { changesBetween, sameEntry } from './changes.ts';
import {
  asLines,
  BAD_USAGE,
  counted,
  failed,
  Fatal,
  gitOptions,
  short,
  succeeded,
  type Invocation,
} from './invocation.ts';
import { notKnownToGit, Pathspec } from './pathspec.ts';
import { resolve, revisionsAndPaths, splitAtDivider } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import type { Listing } from './store.ts';
import { checkOut, workingFiles } from './working-tree.ts';
import { requireFreeBranch } from './worktree.ts';

interface RestoreOptions {
  paths: string[];
  /** A commit or a tree. Without one, the files come from the index. */
  source?: string;
  toIndex: boolean;
  toFiles: boolean;
  /** Whether files that the source lacks are left alone. */
  overlays: boolean;
  /** The stage to take from a conflict. */
  side?: number;
}

const sideOf = (args: string[]): number | undefined =>
  args.includes('--ours') ? 2 : args.includes('--theirs') ? 3 : undefined;

/** The number of files that changed, or the reason why none did. */
async function restorePaths(git: Invocation, job: RestoreOptions): Promise<number | Output> {
  const index = new StagingArea(git);
  const pathspec = new Pathspec(git, job.paths);
  const source: Listing =
    job.source === undefined ? new Map(index.files) : await git.store.listing(job.source);
  const known = [...source.keys(), ...(job.overlays && job.source !== undefined ? [] : index.paths)];
  const unknown = pathspec.unmatched(known);
  if (unknown.length > 0) return failed(notKnownToGit(unknown));
  const paths = [...new Set(known)].filter(pathspec.matches);
  for (const path of job.source === undefined ? paths : []) {
    if (index.intended.has(path)) source.set(path, { mode: 0o100644, hash: '', bytes: new Uint8Array() });
    if (!index.conflicts.has(path)) continue;
    const entry = index.conflicts.get(path)?.get(job.side ?? 0);
    if (!entry) return failed(`error: path '${path}' is unmerged\n`);
    source.set(path, entry);
  }
  const working = workingFiles(git, job.toFiles ? paths : []);
  const changed = paths.filter((path) => !sameEntry(source.get(path), working.get(path)));
  for (const path of job.toFiles ? changed : []) await checkOut(git, path, source.get(path));
  if (job.toIndex) {
    for (const path of paths) index.set(path, source.get(path));
    index.save();
  }
  return changed.length;
}

export async function restore(git: Invocation): Promise<Output> {
  const options = gitOptions(git.args, 's,source= S,staged W,worktree ours theirs');
  if (options.operands.length === 0) throw new Fatal('you must specify path(s) to restore');
  const name = options.value('s') ?? (options.has('S') ? 'HEAD' : undefined);
  const source = name === undefined ? undefined : await resolve(git, name);
  if (name !== undefined && source === undefined) throw new Fatal(`could not resolve ${name}`);
  const [toIndex, toFiles] = [options.has('S'), options.has('W') || !options.has('S')];
  const outcome = await restorePaths(git, {
    paths: options.operands,
    source,
    toIndex,
    toFiles,
    overlays: false,
    side: sideOf(git.args),
  });
  return typeof outcome === 'number' ? succeeded() : outcome;
}

export async function checkout(git: Invocation): Promise<Output> {
  const [args, afterDivider] = splitAtDivider(git.args);
  const options = gitOptions(args, 'b= B= d,detach orphan= f,force ours theirs');
  const [first, ...others] = options.operands;
  const source = first === undefined ? undefined : await resolve(git, first);
  const makesBranch = ['b', 'B', 'orphan'].some((name) => options.has(name));
  const namesFile = source === undefined && first !== undefined && isTracked(git, first);
  const paths = [...(namesFile ? options.operands : others), ...(afterDivider ?? [])];
  if (makesBranch || paths.length === 0) return switchBranch(git, 'checkout', args);
  if (first !== undefined && source === undefined && !namesFile)
    return afterDivider
      ? failed(`fatal: invalid reference: ${first}\n`, 128)
      : failed(notKnownToGit([first]));

  const outcome = await restorePaths(git, {
    paths,
    source,
    toIndex: source !== undefined,
    toFiles: true,
    overlays: true,
    side: sideOf(args),
  });
  if (typeof outcome !== 'number') return outcome;
  const origin = source === undefined ? 'the index' : short(await git.store.treeOf(source));
  return succeeded('', afterDivider ? '' : `Updated ${counted(outcome, 'path')} from ${origin}\n`);
}

function isTracked(git: Invocation, name: string): boolean {
  return name !== '-' && new Pathspec(git, [name]).unmatched(new StagingArea(git).paths).length === 0;
}

/** just-git has no `--force`, so the edits are thrown away first. */
export async function switchBranch(git: Invocation, name: string, given: string[]): Promise<Output> {
  const args = given.filter((arg) => !/^(-f|--force|--discard-changes)$/.test(arg));
  const [target] = args;
  if (args.length === 1 && target !== undefined) requireFreeBranch(git, target);
  const isForced = args.length < given.length;
  if (isForced && (args.length !== 1 || (await resolve(git, target ?? '')) !== undefined))
    await git.library(['reset', '--hard']);
  return args.length === 0 && isForced ? succeeded() : git.library([name, ...args]);
}

export async function reset(git: Invocation): Promise<Output> {
  const [args, afterDivider] = splitAtDivider(git.args);
  const options = gitOptions(args, 'soft mixed hard');
  const head = await git.store.target('HEAD');
  // If the first argument is a revision, all the others are paths, even those that no longer exist.
  const [first = '', ...others] = options.operands;
  const startsWithRevision = !afterDivider && (await resolve(git, first)) !== undefined;
  const { revisions, paths } = startsWithRevision
    ? { revisions: [first], paths: others }
    : await revisionsAndPaths(git, options.operands, afterDivider);
  const index = new StagingArea(git);
  if (paths.length === 0 && head !== undefined) {
    for (const path of options.has('soft') ? [] : [...index.intended]) {
      index.set(path, undefined);
      if (options.has('hard')) await checkOut(git, path, undefined);
      index.save();
    }
    const output = await git.library(['reset', ...args]);
    if (output.exitCode === 0) git.call.files.write(git.folder.pathOf('ORIG_HEAD'), `${head}\n`);
    if (options.has('hard') && output.exitCode === 0) await restoreModes(git);
    return output;
  }
  if (paths.length > 0 && (options.has('hard') || options.has('soft')))
    throw new Fatal(`Cannot do ${options.has('hard') ? 'hard' : 'soft'} reset with paths.`);
  if (options.has('hard')) throw unsupported('reset --hard before the first commit', BAD_USAGE);
  const source = await git.store.listing(
    revisions[0] === undefined ? head : await resolve(git, revisions[0]),
  );
  for (const path of [...source.keys(), ...index.paths].filter(new Pathspec(git, paths).matches))
    index.set(path, source.get(path));
  index.save();
  const left = changesBetween(index.files, workingFiles(git, index.files.keys(), index), () => true);
  return succeeded(
    left.length === 0
      ? ''
      : `Unstaged changes after reset:\n${asLines(left.map(({ kind, path }) => `${kind}\t${path}`))}`,
  );
}

/** just-git neither notices nor sets the executable bit when it checks files out. */
export async function restoreModes(git: Invocation, paths?: Iterable<string>): Promise<void> {
  const { files } = new StagingArea(git);
  for (const [path, entry] of workingFiles(git, paths ?? files.keys())) {
    const staged = files.get(path);
    if (staged?.hash === entry.hash && staged.mode !== entry.mode) await checkOut(git, path, staged);
  }
}
