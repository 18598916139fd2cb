import { unsupported } from '../shell/commands/unsupported.ts';
import { add } from './add.ts';
import { apply } from './apply.ts';
import { blame } from './blame.ts';
import { changesBetween, sameEntry } from './changes.ts';
import { checkIgnore } from './check-ignore.ts';
import { commit, summaryOfHead } from './commit.ts';
import { config } from './config.ts';
import { diff, rawDiff } from './diff.ts';
import { grep } from './grep.ts';
import { BAD_USAGE, linesOf, succeeded, type Invocation, type Subcommand } from './invocation.ts';
import { withCount } from './log-filter.ts';
import { diffTree, log, revList, shortlog, show } from './log.ts';
import { catFile, hashObject, lsTree, mergeBase, revParse, symbolicRef, writeTree } from './plumbing.ts';
import { branch, forEachRef, showRef, tag } from './refs.ts';
import { checkout, reset, restore, restoreModes, switchBranch } from './restore.ts';
import { rangeOf, resolve } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import { stash } from './stash.ts';
import { status } from './status.ts';
import { clean, lsFiles } from './untracked.ts';
import { worktree } from './worktree.ts';

/** Git's other commands, which are not typing mistakes. */
const NOT_SIMULATED =
  /^(am|annotate|archive|bundle|check-\w+|cherry|commit-tree|count-objects|difftool|filter-branch|format-patch|fsck|lfs|ls-remote|merge-\w+|mergetool|name-rev|notes|prune|range-diff|read-tree|replace|rerere|show-branch|sparse-checkout|submodule|update-\w+|var|verify-\w+|whatchanged)$/;

/** Passes a subcommand to just-git. `--no-edit` is dropped, since no editor is ever opened. */
function stock(name: string): Subcommand {
  return ({ args, library }) => library([name, ...args.filter((arg) => arg !== '--no-edit' && arg !== '--')]);
}

/** Updates the index after `HEAD` has moved, for files whose mode alone changed. just-git misses those. */
async function followModeChanges(git: Invocation, oldHead: string | undefined): Promise<void> {
  const head = await git.store.target('HEAD');
  if (head === oldHead) return;
  const index = new StagingArea(git);
  const changes = changesBetween(await git.store.listing(oldHead), await git.store.listing(head), () => true);
  const missed = changes.filter(
    ({ path, before, after }) => before?.hash === after?.hash && sameEntry(index.files.get(path), before),
  );
  for (const { path, after } of missed) index.set(path, after);
  if (missed.length > 0) index.save();
}

/** Wraps a subcommand that checks files out, and then sets the executable bits, which just-git ignores. */
function keepingModes(subcommand: Subcommand): Subcommand {
  return async (git) => {
    const before = new StagingArea(git).files;
    const head = await git.store.target('HEAD');
    const output = await subcommand(git);
    await followModeChanges(git, head);
    const changes = changesBetween(before, new StagingArea(git).files, () => true);
    await restoreModes(
      git,
      changes.map(({ path }) => path),
    );
    return output;
  };
}

/** For `revert` and `cherry-pick`. */
function revertOrCherryPick(name: string): Subcommand {
  return keepingModes(async (git) => {
    const args = git.args.filter((arg) => arg !== '--no-edit');
    const given = args.filter((arg, index) => !arg.startsWith('-') && args[index - 1] !== '-m');
    if (given.length === 0) return git.library([name, ...args]);
    // just-git takes one commit at a time.
    const commits: string[] = [];
    for (const revision of given) {
      const range = rangeOf(revision)
        ? linesOf((await revList({ ...git, args: [revision] })).stdout)
        : [(await resolve(git, revision)) ?? revision];
      commits.push(...(name === 'revert' ? range : range.reverse()));
    }
    let stdout = '';
    for (const [index, each] of commits.entries()) {
      const output = await git.library([name, ...args.filter((arg) => !given.includes(arg)), each]);
      const rest =
        index < commits.length - 1 ? `git: going on to the other commits is not supported here\n` : '';
      if (output.exitCode !== 0)
        return { ...output, stdout: stdout + output.stdout, stderr: output.stderr + rest };
      stdout += await summaryOfHead(git, output.stdout, true);
    }
    return succeeded(stdout);
  });
}

// prettier-ignore
const SUBCOMMANDS = new Map<string, Subcommand>(Object.entries({
  add, apply, blame, branch, clean, commit, config, diff, grep, log, reset, restore, shortlog, show, stash, status, tag, worktree,
  'cat-file': catFile, 'check-ignore': checkIgnore, 'diff-files': rawDiff, 'diff-index': rawDiff, 'diff-tree': diffTree,
  'for-each-ref': forEachRef, 'hash-object': hashObject, 'ls-files': lsFiles, 'ls-tree': lsTree, 'merge-base': mergeBase,
  'rev-list': revList, 'rev-parse': revParse, 'show-ref': showRef, 'symbolic-ref': symbolicRef, 'write-tree': writeTree,
  checkout: keepingModes(checkout), switch: keepingModes((git) => switchBranch(git, 'switch', git.args)),
  'cherry-pick': revertOrCherryPick('cherry-pick'), revert: revertOrCherryPick('revert'), merge: keepingModes(stock('merge')),
  pull: keepingModes(stock('pull')), rebase: keepingModes(stock('rebase')), mv: stock('mv'), rm: stock('rm'),
  reflog: ({ args, library }) => library(['reflog', ...withCount(args)]),
}));

/** Whatever is not named here goes to just-git as it is. */
export function subcommandNamed(name: string): Subcommand | undefined {
  const subcommand = SUBCOMMANDS.get(name);
  if (!subcommand && NOT_SIMULATED.test(name)) throw unsupported(`'${name}'`, BAD_USAGE);
  return subcommand;
}
