/** The subcommands that list commits. */
import { compareText, joinBytes } from '../files/bytes.ts';
import type { Output } from '../program.ts';
import { printed, type Result } from '../shell/commands/command.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { asksForPatch, asksForSummary, compareFiles, DIFF_OPTIONS, formatDiffs } from './diff-output.ts';
import { ancestorsOf } from './history.ts';
import { asLines, BAD_USAGE, gitOptions, short, succeeded, type Invocation } from './invocation.ts';
import {
  changesOf,
  FILTER_OPTIONS,
  listCommits,
  WALK_OPTIONS,
  withCount,
  type Listed,
} from './log-filter.ts';
import { formatDate, formatHeading, templateOf, type Style } from './log-format.ts';
import { Pathspec } from './pathspec.ts';
import {
  rangeOf,
  requireCommit,
  requireObject,
  revisionsAndPaths,
  shortRefName,
  splitAtDivider,
} from './revisions.ts';
import { subjectOf, TREE_MODE, type Commit } from './store.ts';
import { requireShowable } from './unreadable.ts';

const STYLE_OPTIONS =
  'format,pretty? oneline abbrev-commit date= relative-date decorate? no-decorate no-show-signature';
const LOG_OPTIONS = `${DIFF_OPTIONS} ${WALK_OPTIONS} ${STYLE_OPTIONS} graph`;

async function readArguments(
  git: Invocation,
  spec: string,
): Promise<{ options: Options; revisions: string[]; paths: string[] }> {
  const [args, afterDivider] = splitAtDivider(git.args);
  const options = gitOptions(withCount(args), spec);
  return { options, ...(await revisionsAndPaths(git, options.operands, afterDivider)) };
}

async function styleOf(git: Invocation, options: Options): Promise<Style> {
  const { store } = git;
  const [head, branch] = [await store.target('HEAD'), await store.branch()];
  const labels = new Map<string, string[]>();
  if (head !== undefined) labels.set(head, [branch === undefined ? 'HEAD' : `HEAD -> ${branch}`]);
  for (const { name, hash } of (await store.allRefs()).reverse()) {
    if (name === `refs/heads/${branch}`) continue;
    const label =
      name === 'refs/stash' ? name : (name.startsWith('refs/tags/') ? 'tag: ' : '') + shortRefName(name);
    const commit = await store.peel(hash);
    labels.set(commit, [...(labels.get(commit) ?? []), label]);
  }
  if (options.value('decorate') === 'full') throw unsupported('--decorate=full', BAD_USAGE);
  const format = git.args.includes('--pretty') ? 'medium' : options.value('format');
  return {
    format: format ?? (options.has('oneline') ? 'oneline' : 'medium'),
    date: options.value('date') ?? (options.has('relative-date') ? 'relative' : 'default'),
    abbreviates: options.has('oneline') || options.has('abbrev-commit'),
    decorates: ['', 'short'].includes(options.value('decorate') ?? 'no') && !options.has('no-decorate'),
    now: git.call.machine.clock.now(),
    labels,
  };
}

/** Whether the format puts a newline between commits. The others end each commit with one. */
function separates({ format }: Style): boolean {
  return format.startsWith('format:') || (templateOf(format) === undefined && format !== 'oneline');
}

async function formatCommit(
  git: Invocation,
  { commit, diffs }: Listed,
  style: Style,
  options: Options,
  showsPatch: boolean,
): Promise<string> {
  const wantsDiff = showsPatch || asksForPatch(options) || asksForSummary(options);
  const diff = wantsDiff ? formatDiffs(git, await diffs(), options, showsPatch) : '';
  if (templateOf(style.format) === '') return diff;
  const heading = formatHeading(commit, style);
  const end = options.has('z') && !separates(style) ? '\0' : '\n';
  const ended = style.format.startsWith('format:') ? heading : heading + end;
  if (diff === '' || style.format === 'oneline') return ended + diff;
  const hasBoth = options.has('stat') && asksForPatch(options);
  return `${ended}${hasBoth ? '---' : ''}\n${diff}`;
}

export async function log(git: Invocation): Promise<Output> {
  const { options, revisions, paths } = await readArguments(git, LOG_OPTIONS);
  const style = await styleOf(git, options);
  const listed = await listCommits(git, revisions, paths, options);
  if (options.has('graph')) return graph(git, revisions, paths, options, style);
  const entries: string[] = [];
  for (const each of listed) entries.push(await formatCommit(git, each, style, options, false));
  return succeeded(entries.join(separates(style) ? (options.has('z') ? '\0' : '\n') : ''));
}

/** just-git draws the lines. In a format of one line, the headings beside them are ours. */
async function graph(
  git: Invocation,
  revisions: string[],
  paths: string[],
  options: Options,
  style: Style,
): Promise<Output> {
  const filter = FILTER_OPTIONS.split(/\s+/).find((entry) => options.has(entry.replace(/[,=].*/, '')));
  if (filter !== undefined)
    throw unsupported(`--graph with the option ${filter.replace(/[,=].*/, '')}`, BAD_USAGE);
  const flags = ['all', 'first-parent'].filter((name) => options.has(name)).map((name) => `--${name}`);
  const count = options.values('n').flatMap((number) => ['-n', number]);
  const isOneLine =
    style.format === 'oneline' || /^(?!.*%[+-]?[nbB]).+$/.test(templateOf(style.format) ?? '');
  if (!isOneLine || asksForPatch(options) || asksForSummary(options)) {
    if (templateOf(style.format) !== undefined)
      throw unsupported('--graph with a format of several lines', BAD_USAGE);
    return git.library([
      'log',
      ...splitAtDivider(git.args)[0].filter((arg) => !paths.includes(arg)),
      '--',
      ...paths,
    ]);
  }
  const drawn = await git.library([
    'log',
    '--graph',
    '--format=%H',
    ...flags,
    ...count,
    ...revisions,
    '--',
    ...paths,
  ]);
  const commits = new Map<string, Commit>();
  for (const [hash] of drawn.stdout.matchAll(/[\da-f]{40}/g)) commits.set(hash, await git.store.commit(hash));
  const stdout = drawn.stdout.replace(/[\da-f]{40}/g, (hash) => {
    const commit = commits.get(hash);
    return commit ? formatHeading(commit, style) : hash;
  });
  return { ...drawn, stdout: style.format.startsWith('format:') ? stdout.replace(/\n$/, '') : stdout };
}

export async function show(git: Invocation): Promise<Result> {
  const { store } = git;
  const { options, revisions, paths } = await readArguments(git, `${LOG_OPTIONS} quiet`);
  if (options.has('quiet'))
    return show({ ...git, args: git.args.map((arg) => (arg === '--quiet' ? '-s' : arg)) });
  if (options.has('n') || revisions.some((revision) => rangeOf(revision)))
    return log({ ...git, args: asksForSummary(options) ? git.args : ['-p', ...git.args] });
  const style = await styleOf(git, options);
  const { matches, isEmpty } = new Pathspec(git, paths);
  const parts: (string | Uint8Array)[] = [];
  let gap = '';
  for (const revision of new Set(revisions.length > 0 ? revisions : ['HEAD'])) {
    const named = await requireObject(git, revision);
    const hash = await store.peel(named);
    const { type, content } = await store.objects.read(hash);
    if (hash !== named) {
      const { author, message } = await store.commit(named);
      const tagger = `Tagger: ${author.name} <${author.email}>\nDate:   ${formatDate(author, style.date, style.now)}\n`;
      parts.push(
        `${gap}tag ${shortRefName(revision)}\n${style.format === 'oneline' ? '' : tagger}\n${message}`,
      );
      gap = separates(style) ? '\n' : '';
    }
    if (type === 'blob') {
      requireShowable(git.call, hash);
      parts.push(content);
    } else if (type === 'tree') {
      const names = Array.from(await store.children(hash), ([name, { mode }]) =>
        mode === TREE_MODE ? `${name}/` : name,
      );
      parts.push(`${gap}tree ${revision}\n\n${asLines(names)}`);
    } else {
      const commit = await store.commit(hash);
      const changes = await changesOf(git, commit, commit.parents[0], matches);
      if (!isEmpty && changes.length === 0) continue;
      const listed = { commit, diffs: () => compareFiles(git, changes, options) };
      const isMerge = commit.parents.length > 1 && !options.has('s') && !options.has('stat');
      parts.push(
        gap,
        isMerge
          ? await showMerge(git, commit, style, options)
          : await formatCommit(git, listed, style, options, true),
      );
      gap = separates(style) ? '\n' : '';
    }
  }
  return printed(joinBytes(parts));
}

/** A merge shows only the files that differ from every parent. */
async function showMerge(git: Invocation, commit: Commit, style: Style, options: Options): Promise<string> {
  const sides = await Promise.all(commit.parents.map((parent) => changesOf(git, commit, parent, () => true)));
  const isMixed = sides[0]?.some(({ path }) =>
    sides.every((side) => side.some((other) => other.path === path)),
  );
  if (!isMixed) return `${formatHeading(commit, style)}\n${style.format === 'oneline' ? '' : '\n'}`;
  if (style.format !== 'medium' || asksForSummary(options))
    throw unsupported('this view of a merge', BAD_USAGE);
  return (await git.library(['show', commit.hash])).stdout;
}

export async function revList(git: Invocation): Promise<Output> {
  const { options, revisions, paths } = await readArguments(
    git,
    `${WALK_OPTIONS} count left-right abbrev-commit parents`,
  );
  if (revisions.length === 0 && !options.has('all'))
    return {
      exitCode: BAD_USAGE,
      stdout: '',
      stderr: 'usage: git rev-list [<options>] <commit>... [--] [<path>...]\n',
    };
  const commits = (await listCommits(git, revisions, paths, options)).map(({ commit }) => commit);
  const range = rangeOf(revisions[0] ?? '');
  const left = await ancestorsOf(git.store, range?.symmetric ? [await requireCommit(git, range.from)] : []);
  if (options.has('count')) {
    const onLeft = commits.filter(({ hash }) => left.has(hash)).length;
    return succeeded(
      options.has('left-right') ? `${onLeft}\t${commits.length - onLeft}\n` : `${commits.length}\n`,
    );
  }
  const lines = commits.map(({ hash, parents }) => {
    const side = options.has('left-right') ? (left.has(hash) ? '<' : '>') : '';
    return (
      side +
      [options.has('abbrev-commit') ? short(hash) : hash, ...(options.has('parents') ? parents : [])].join(
        ' ',
      )
    );
  });
  return succeeded(asLines(lines));
}

export async function shortlog(git: Invocation): Promise<Output> {
  const spec = `${WALK_OPTIONS.replace('n,max-count', 'max-count')} s,summary numbered,n e,email`;
  const { options, revisions, paths } = await readArguments(git, spec);
  // With no revision and no terminal, git reads a log from its standard input.
  if (revisions.length === 0 && !options.has('all')) {
    if (git.call.stdin().length > 0) throw unsupported('shortlog of standard input', BAD_USAGE);
    return succeeded();
  }
  const subjects = new Map<string, string[]>();
  for (const { commit } of (await listCommits(git, revisions, paths, options)).reverse()) {
    const who = commit.author.name + (options.has('e') ? ` <${commit.author.email}>` : '');
    subjects.set(who, [...(subjects.get(who) ?? []), `      ${subjectOf(commit)}`]);
  }
  const groups = [...subjects].sort(
    ([a, some], [b, others]) =>
      (options.has('numbered') ? others.length - some.length : 0) || compareText(a, b),
  );
  const rows = groups.map(([who, lines]) =>
    options.has('s')
      ? `${String(lines.length).padStart(6)}\t${who}`
      : `${who} (${lines.length}):\n${asLines(lines)}`,
  );
  return succeeded(asLines(rows));
}

/** One commit against its parent, or two against each other, as scripts ask for it. */
export async function diffTree(git: Invocation): Promise<Output> {
  const { options, revisions, paths } = await readArguments(git, `${DIFF_OPTIONS} r root no-commit-id`);
  if (!options.has('r') && !options.has('p') && !options.has('stat'))
    throw unsupported('diff-tree without -r', BAD_USAGE);
  const [first = 'HEAD', second] = revisions;
  const commit = await git.store.commit(await requireCommit(git, second ?? first));
  if (second === undefined && commit.parents.length !== 1 && !options.has('root')) return succeeded();
  const parent = second === undefined ? commit.parents[0] : await requireCommit(git, first);
  const raw = asksForSummary(options) || options.has('p') ? [] : ['--raw', '--full-index'];
  const flags = splitAtDivider(git.args)[0].filter((arg) => arg.startsWith('-'));
  const style = gitOptions(
    [...flags, ...raw, ...(options.has('M') ? [] : ['--no-renames'])],
    `${DIFF_OPTIONS} r root no-commit-id`,
  );
  const changes = await changesOf(git, commit, parent, new Pathspec(git, paths).matches);
  const text = formatDiffs(git, await compareFiles(git, changes, style), style, false);
  return succeeded(
    text === '' || second !== undefined || options.has('no-commit-id') ? text : `${commit.hash}\n${text}`,
  );
}
