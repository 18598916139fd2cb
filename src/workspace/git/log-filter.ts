/** Which commits `log`, `rev-list` and `shortlog` list. */
import { literalPattern } from '../../core/quoting.ts';
import { addedLines, removedLines } from '../patch/hunks.ts';
import type { Options } from '../shell/commands/options.ts';
import { compileSearch } from '../shell/commands/search-pattern.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { parseDate } from '../shell/dates.ts';
import { fromPosix } from '../shell/patterns/posix.ts';
import { changesBetween, withRenames, type Change } from './changes.ts';
import { compareFiles, type FileDiff } from './diff-output.ts';
import { selectCommits, walkHistory } from './history.ts';
import { BAD_USAGE, Fatal, gitOptions, type Invocation } from './invocation.ts';
import { Pathspec } from './pathspec.ts';
import type { Commit } from './store.ts';
import { requireShowable } from './unreadable.ts';

/** The options that leave some commits out. */
export const FILTER_OPTIONS = `skip= since,after= until,before= author= committer= grep= invert-grep all-match merges
  no-merges max-parents= min-parents= S= G= follow`;
export const WALK_OPTIONS = `${FILTER_OPTIONS} n,max-count= all branches tags remotes first-parent reverse
  i,regexp-ignore-case E,extended-regexp F,fixed-strings`;

export interface Listed {
  commit: Commit;
  /** What it changed in the chosen paths. A merge shows nothing. */
  diffs: () => Promise<FileDiff[]>;
}

/** `-3` is `-n 3`. */
export function withCount(args: string[]): string[] {
  return args.map((arg, index) =>
    /^-\d+$/.test(arg) && args[index - 1] !== '-n' ? `-n${arg.slice(1)}` : arg,
  );
}

export async function changesOf(
  git: Invocation,
  commit: Commit,
  parent: string | undefined,
  wanted: (path: string) => boolean,
): Promise<Change[]> {
  return changesBetween(await git.store.listing(parent), await git.store.listing(commit.hash), wanted);
}

function matcher(git: Invocation, source: string, options: Options): (text: string) => boolean {
  const regex = compileSearch(git.call, [source], gitOptions([], ''), options.has('i'));
  return (text) => text.split('\n').some((line) => regex.test(line));
}

function headerFilter(git: Invocation, options: Options): (commit: Commit) => boolean {
  const [messages = [], authors = [], committers = []] = ['grep', 'author', 'committer'].map((name) =>
    options
      .values(name)
      .map((pattern) =>
        matcher(
          git,
          options.has('F') ? literalPattern(pattern) : fromPosix(pattern, options.has('E')),
          options,
        ),
      ),
  );
  const [since = -Infinity, until = Infinity] = ['since', 'until'].map((name) => {
    const text = options.value(name);
    const now = git.call.machine.clock.now();
    // Git reads `2 weeks` as `2 weeks ago`.
    const time = text === undefined ? undefined : parseDate(text.replace(/^\d+[ .][a-z]+$/, '$& ago'), now);
    if (Number.isNaN(time)) throw unsupported(`the date '${text}'`, BAD_USAGE);
    return time;
  });
  const fewest = options.has('merges') ? 2 : Number(options.value('min-parents') ?? 0);
  const most = options.has('no-merges') ? 1 : Number(options.value('max-parents') ?? Infinity);
  const fits = (tests: typeof messages, text: string): boolean =>
    tests.length === 0 || tests.some((test) => test(text));
  return ({ parents, author, committer, message }) => {
    const mentions = options.has('all-match')
      ? messages.every((test) => test(message))
      : fits(messages, message);
    const time = committer.seconds * 1000;
    return (
      parents.length >= fewest &&
      parents.length <= most &&
      time >= since &&
      time <= until &&
      fits(authors, `${author.name} <${author.email}>`) &&
      fits(committers, `${committer.name} <${committer.email}>`) &&
      (messages.length === 0 || mentions !== options.has('invert-grep'))
    );
  };
}

/** `-S` keeps files in which a text occurs more or less often, and `-G` those with a matching changed line. */
function contentFilter(git: Invocation, options: Options): (diff: FileDiff) => boolean {
  const [text, pattern] = [options.value('S'), options.value('G')];
  const linesOf = ({ before, after, lines }: FileDiff): FileDiff['lines'] => {
    for (const entry of [before, after]) requireShowable(git.call, entry?.hash);
    return lines;
  };
  if (pattern !== undefined) {
    const test = matcher(git, fromPosix(pattern, true), options);
    return (diff) => [...removedLines(linesOf(diff)), ...addedLines(diff.lines)].some(test);
  }
  if (text === undefined) return () => true;
  const fold = (part: string): string => (options.has('i') ? part.toLowerCase() : part);
  const count = (lines: string[]): number => fold(lines.join('')).split(fold(text)).length;
  return (diff) => count(linesOf(diff).oldLines) !== count(diff.lines.newLines);
}

async function startingPoints(git: Invocation, revisions: string[], options: Options): Promise<string[]> {
  const kinds = Object.entries({
    all: 'refs/',
    branches: 'refs/heads/',
    tags: 'refs/tags/',
    remotes: 'refs/remotes/',
  });
  const prefixes = kinds.filter(([name]) => options.has(name)).map(([, prefix]) => prefix);
  const hasHead = (await git.store.target('HEAD')) !== undefined;
  if (prefixes.length === 0 && revisions.length === 0) {
    if (!hasHead)
      throw new Fatal(`your current branch '${await git.store.branch()}' does not have any commits yet`);
    return ['HEAD'];
  }
  const refs = (await git.store.allRefs()).filter(({ name }) =>
    prefixes.some((prefix) => name.startsWith(prefix)),
  );
  return [...revisions, ...refs.map(({ name }) => name), ...(options.has('all') && hasHead ? ['HEAD'] : [])];
}

export async function listCommits(
  git: Invocation,
  revisions: string[],
  paths: string[],
  options: Options,
): Promise<Listed[]> {
  const { tips, hidden } = await selectCommits(git, await startingPoints(git, revisions, options));
  const pathspec = new Pathspec(git, paths);
  const [accepts, keeps] = [headerFilter(git, options), contentFilter(git, options)];
  const looksAtChanges = ['S', 'G', 'diff-filter', 'follow'].some((name) => options.has(name));
  let followed = options.has('follow') ? pathspec.included[0]?.path : undefined;
  if (options.has('follow') && paths.length !== 1) throw new Fatal('--follow requires exactly one pathspec');

  // Git's history simplification: if a commit has the same content at these paths as one of its parents, it
  // is not listed, and only that parent is followed.
  const unchanged = new Set<Commit>();
  const parentsOf = async (commit: Commit): Promise<string[]> => {
    const parents = commit.parents.slice(0, options.has('first-parent') ? 1 : undefined);
    if (pathspec.isEmpty || followed !== undefined) return parents;
    for (const parent of parents.length > 0 ? parents : [undefined]) {
      if ((await changesOf(git, commit, parent, pathspec.matches)).length > 0) continue;
      unchanged.add(commit);
      return parent === undefined ? [] : [parent];
    }
    return parents;
  };
  const diffsOf = async (commit: Commit): Promise<FileDiff[]> => {
    if (commit.parents.length > 1 && !options.has('first-parent')) return [];
    let changes = await changesOf(
      git,
      commit,
      commit.parents[0],
      followed === undefined ? pathspec.matches : () => true,
    );
    if (followed !== undefined) {
      changes = (await withRenames(git, changes)).filter(({ path }) => path === followed);
      followed = changes[0]?.oldPath ?? followed;
    }
    return (await compareFiles(git, changes, options)).filter(keeps);
  };

  const skipped = Number(options.value('skip') ?? 0);
  const wanted = Number(options.value('n') ?? Infinity);
  const listed: Listed[] = [];
  for await (const commit of walkHistory(git.store, tips, hidden, parentsOf)) {
    if (listed.length >= skipped + wanted) break;
    const diffs = looksAtChanges ? await diffsOf(commit) : undefined;
    if (unchanged.has(commit) || diffs?.length === 0 || !accepts(commit)) continue;
    listed.push({ commit, diffs: async () => diffs ?? diffsOf(commit) });
  }
  return options.has('reverse') ? listed.slice(skipped).reverse() : listed.slice(skipped);
}
