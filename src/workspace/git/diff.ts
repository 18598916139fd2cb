import { joinPath, relativePath, resolvePath } from '../files/paths.ts';
import { walk } from '../files/tree.ts';
import type { Output } from '../program.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { byPath, changesBetween, type Change } from './changes.ts';
import { asksForSummary, compareFiles, DIFF_OPTIONS, differs, formatDiffs } from './diff-output.ts';
import { mergeBaseOf } from './history.ts';
import { BAD_USAGE, failed, Fatal, gitOptions, succeeded, type Invocation } from './invocation.ts';
import { Pathspec } from './pathspec.ts';
import { rangeOf, requireObject, revisionsAndPaths, splitAtDivider } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import type { Listing } from './store.ts';
import { whitespaceProblems } from './whitespace.ts';
import { entryAt, workingFiles } from './working-tree.ts';

const OPTIONS = `${DIFF_OPTIONS} cached,staged quiet exit-code check no-index merge-base`;

export async function diff(git: Invocation): Promise<Output> {
  const [args, afterDivider] = splitAtDivider(git.args);
  const options = gitOptions(args, OPTIONS);
  if (options.has('no-index'))
    return diffNoIndex(git, [...options.operands, ...(afterDivider ?? [])], options);
  const { revisions, paths } = await revisionsAndPaths(git, options.operands, afterDivider);
  const { matches } = new Pathspec(git, paths);
  const [older, newer] = await endsOf(git, revisions, options);
  if (older !== undefined && newer !== undefined) {
    if ((await git.store.typeOf(older)) === 'blob') throw unsupported('comparing two blobs', BAD_USAGE);
    return report(
      git,
      changesBetween(await git.store.listing(older), await git.store.listing(newer), matches),
      options,
    );
  }

  const index = new StagingArea(git);
  const conflicts = [...index.conflicts.keys()].filter(matches);
  const unmerged = conflicts.map((path): Change => ({ kind: 'U', path, oldPath: path }));
  if (options.has('cached')) {
    const base = await git.store.listing(older ?? (await git.store.target('HEAD')));
    const changes = changesBetween(base, index.files, (path) => matches(path) && !index.conflicts.has(path));
    return report(git, [...changes, ...unmerged].sort(byPath), options);
  }
  const working = workingFiles(git, index.paths.filter(matches), index);
  if (older !== undefined)
    return report(git, changesBetween(await git.store.listing(older), working, matches), options);
  // just-git prints the combined diff of a conflict.
  if (conflicts.length > 0 && !asksForSummary(options) && !options.has('check') && !options.has('quiet'))
    return git.library(['diff', ...args.filter((arg) => !paths.includes(arg)), '--', ...paths]);
  const base: Listing = new Map(index.files);
  for (const [path, stages] of index.conflicts) {
    const ours = stages.get(2);
    if (ours) base.set(path, ours);
  }
  return report(git, [...unmerged, ...changesBetween(base, working, matches)].sort(byPath), options);
}

async function endsOf(
  git: Invocation,
  revisions: string[],
  options: Options,
): Promise<(string | undefined)[]> {
  const range = rangeOf(revisions[0] ?? '');
  const names = range ? [range.from, range.to, ...revisions.slice(1)] : revisions;
  if (names.length > 2) throw unsupported('comparing more than two commits', BAD_USAGE);
  const [older, newer] = await Promise.all(
    names.map(async (name) => git.store.peel(await requireObject(git, name))),
  );
  if (older === undefined || !(range?.symmetric || options.has('merge-base'))) return [older, newer];
  const base = await mergeBaseOf(git.store, older, newer ?? (await requireObject(git, 'HEAD')));
  if (base === undefined) throw new Fatal(`${revisions.join(' ')}: no merge base`);
  return [base, newer];
}

async function report(git: Invocation, changes: Change[], options: Options): Promise<Output> {
  const diffs = await compareFiles(git, changes, options);
  const wantsCode = ['quiet', 'exit-code', 'no-index'].some((name) => options.has(name));
  const exitCode = wantsCode && diffs.some(differs) ? 1 : 0;
  const text = options.has('quiet') ? '' : formatDiffs(git, diffs, options, true);
  if (!options.has('check')) return { ...succeeded(text), exitCode };
  const problems = whitespaceProblems(text);
  return { ...succeeded(problems), exitCode: exitCode + (problems === '' ? 0 : 2) };
}

/** `git diff --no-index`: compares two files or two folders, which need not be in a repository. */
function diffNoIndex(git: Invocation, names: string[], options: Options): Promise<Output> | Output {
  const [first, second, extra] = names;
  if (first === undefined || second === undefined || extra !== undefined)
    return failed('usage: git diff --no-index [<options>] <path> <path>\n', BAD_USAGE);
  const missing = names.find((name) => !git.call.files.find(resolvePath(git.cwd, name)));
  if (missing !== undefined) return failed(`error: Could not access '${missing}'\n`);
  const listingOf = (name: string): Listing => {
    const top = resolvePath(git.cwd, name);
    const node = git.call.files.find(top);
    const paths = node?.kind === 'directory' ? Array.from(walk(node, top), ([path]) => path) : [top];
    const files: Listing = new Map();
    for (const path of top === '/dev/null' ? [] : paths) {
      const entry = entryAt(git, path);
      if (entry) files.set(path === top ? '' : relativePath(top, path), entry);
    }
    return files;
  };
  const changes = changesBetween(listingOf(first), listingOf(second), () => true).map((change) => {
    const inside = (top: string): string => (change.path === '' ? top : joinPath(top, change.path));
    return {
      ...change,
      oldPath: inside(change.before ? first : second),
      path: inside(change.after ? second : first),
    };
  });
  return report(git, changes, options);
}

/** `diff-index` and `diff-files` are `diff` with raw output, and without renames. */
export function rawDiff(git: Invocation): Promise<Output> {
  const options = gitOptions(splitAtDivider(git.args)[0], OPTIONS);
  const style = asksForSummary(options) || options.has('p') ? [] : ['--raw', '--full-index'];
  return diff({ ...git, args: [...style, ...(options.has('M') ? [] : ['--no-renames']), ...git.args] });
}
