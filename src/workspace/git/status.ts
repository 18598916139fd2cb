import { compareText } from '../files/bytes.ts';
import type { Output } from '../program.ts';
import type { Options } from '../shell/commands/options.ts';
import { unsupported } from '../shell/commands/unsupported.ts';
import { changesBetween, withRenames, type Change } from './changes.ts';
import { asLines, BAD_USAGE, gitOptions, linesOf, succeeded, type Invocation } from './invocation.ts';
import { fromHere, Pathspec, quoted } from './pathspec.ts';
import { upstreamOf } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import { collapsed, untrackedFiles, workingFiles } from './working-tree.ts';

const OPTIONS = 's,short b,branch porcelain? long untracked-files? ignored z no-renames ignore-submodules?';
const UNFINISHED = ['MERGE_HEAD', 'CHERRY_PICK_HEAD', 'REVERT_HEAD', 'BISECT_LOG', 'rebase-merge'];
/** The status letters of a conflict. The key lists its stages in the index: 1 base, 2 ours, 3 theirs. */
const CONFLICTS: Record<string, string> = {
  1: 'DD',
  2: 'AU',
  12: 'UD',
  3: 'UA',
  13: 'DU',
  23: 'AA',
  123: 'UU',
};
const LABELS = { A: 'new file', D: 'deleted', M: 'modified', R: 'renamed', T: 'typechange', U: 'unmerged' };

interface Status {
  staged: Change[];
  unstaged: Change[];
  /** The two letters of each conflict, by its path. */
  conflicts: Map<string, string>;
  untracked: string[];
  ignored: string[];
}

export async function status(git: Invocation): Promise<Output> {
  const args = git.args.flatMap((arg) => {
    const [, before, mode] = /^-([sbz]*)u(.*)/.exec(arg) ?? [];
    return mode === undefined ? [arg] : [...(before ? [`-${before}`] : []), `--untracked-files=${mode}`];
  });
  const options = gitOptions(args, OPTIONS);
  if (!['', '1', 'v1'].includes(options.value('porcelain') ?? ''))
    throw unsupported(`--porcelain=${options.value('porcelain')}`, BAD_USAGE);
  const found = await readStatus(git, options);
  if (['s', 'porcelain', 'z'].some((name) => options.has(name)))
    return succeeded(await shortFormat(git, found, options));

  // just-git knows what to say about a merge or a rebase under way.
  if (found.conflicts.size > 0 || UNFINISHED.some((name) => git.call.files.find(git.folder.pathOf(name)))) {
    if (args.length > 0)
      throw unsupported('the long status with arguments, during a merge or a rebase,', BAD_USAGE);
    return git.library(['status']);
  }
  return succeeded(await longFormat(git, found, options));
}

async function readStatus(git: Invocation, options: Options): Promise<Status> {
  const index = new StagingArea(git);
  const { matches } = new Pathspec(git, options.operands);
  const isSettled = (path: string): boolean => matches(path) && !index.conflicts.has(path);
  const staged = changesBetween(
    await git.store.listing(await git.store.target('HEAD')),
    index.files,
    isSettled,
  );
  const mode = options.value('untracked-files') ?? 'normal';
  const others = mode === 'no' ? [] : untrackedFiles(git, index, { withIgnored: options.has('ignored') });
  const [untracked = [], ignored = []] = [false, true].map((wanted) =>
    others
      .filter((each) => each.ignored === wanted && each.kind !== 'empty' && matches(each.path))
      .map(({ path }) => path),
  );
  const mayName = (folder: string): boolean => mode === 'normal' && matches(folder);
  const conflicts = [...index.conflicts].filter(([path]) => matches(path));
  return {
    staged: options.has('no-renames') ? staged : await withRenames(git, staged),
    unstaged: changesBetween(index.files, workingFiles(git, index.paths.filter(matches), index), isSettled),
    conflicts: new Map(
      conflicts.map(([path, stages]) => [path, CONFLICTS[[...stages.keys()].join('')] ?? 'UU']),
    ),
    untracked: collapsed(untracked, index.paths, mayName),
    ignored: collapsed(ignored, [...index.paths, ...untracked], mayName),
  };
}

async function shortFormat(git: Invocation, found: Status, options: Options): Promise<string> {
  const shown = (path: string): string => {
    if (options.has('z')) return path;
    const name = quoted(git, options.has('porcelain') ? path : fromHere(git, path));
    return name.includes(' ') && !name.startsWith('"') ? `"${name}"` : name;
  };
  const [staged, unstaged] = [found.staged, found.unstaged].map(
    (changes) => new Map(changes.map((each) => [each.path, each])),
  );
  const paths = new Set(
    [...found.staged, ...found.unstaged].map(({ path }) => path).concat(...found.conflicts.keys()),
  );
  const tracked = [...paths].sort(compareText).map((path) => {
    const change = staged?.get(path);
    const letters = found.conflicts.get(path) ?? (change?.kind ?? ' ') + (unstaged?.get(path)?.kind ?? ' ');
    if (change?.kind !== 'R') return `${letters} ${shown(path)}`;
    return `${letters} ${options.has('z') ? `${path}\0${change.oldPath}` : `${shown(change.oldPath)} -> ${shown(path)}`}`;
  });
  const branch = options.has('b')
    ? linesOf((await git.library(['status', '--porcelain', '-b'])).stdout).slice(0, 1)
    : [];
  const others = [
    ...found.untracked.map((path) => `?? ${shown(path)}`),
    ...found.ignored.map((path) => `!! ${shown(path)}`),
  ];
  return asLines([...branch, ...tracked, ...others], options.has('z') ? '\0' : '\n');
}

/** The branch, and how it stands to its upstream. */
async function branchLines(git: Invocation): Promise<string> {
  const branch = await git.store.branch();
  if (branch !== undefined && upstreamOf(git, branch) === undefined) return `On branch ${branch}\n`;
  const { stdout } = await git.library(['status']);
  return stdout.slice(0, stdout.search(/^(Changes |Untracked files:|nothing |no changes )/m));
}

async function longFormat(git: Invocation, found: Status, options: Options): Promise<string> {
  const { staged, unstaged, untracked, ignored } = found;
  const isFirst = (await git.store.target('HEAD')) === undefined;
  const shown = (path: string): string => quoted(git, fromHere(git, path));
  const row = ({ kind, path, oldPath }: Change): string =>
    `${LABELS[kind]}:`.padEnd(12) + (kind === 'R' ? `${shown(oldPath)} -> ` : '') + shown(path);
  const section = (title: string, hints: string[], rows: string[]): string =>
    rows.length === 0
      ? ''
      : `${title}:\n${asLines(hints.map((hint) => `  (use ${hint})`))}${asLines(rows.map((each) => `\t${each}`))}\n`;
  const hidesUntracked = options.value('untracked-files') === 'no';
  const verb = unstaged.some(({ kind }) => kind === 'D') ? 'add/rm' : 'add';

  let verdict = 'nothing to commit, working tree clean\n';
  if (staged.length > 0)
    verdict = hidesUntracked ? 'Untracked files not listed (use -u option to show untracked files)\n' : '';
  else if (unstaged.length > 0)
    verdict = 'no changes added to commit (use "git add" and/or "git commit -a")\n';
  else if (untracked.length > 0)
    verdict = 'nothing added to commit but untracked files present (use "git add" to track)\n';
  else if (isFirst) verdict = 'nothing to commit (create/copy files and use "git add" to track)\n';
  else if (hidesUntracked) verdict = 'nothing to commit (use -u to show untracked files)\n';
  return [
    await branchLines(git),
    isFirst ? '\nNo commits yet\n\n' : '',
    section(
      'Changes to be committed',
      [`"git ${isFirst ? 'rm --cached' : 'restore --staged'} <file>..." to unstage`],
      staged.map(row),
    ),
    section(
      'Changes not staged for commit',
      [
        `"git ${verb} <file>..." to update what will be committed`,
        '"git restore <file>..." to discard changes in working directory',
      ],
      unstaged.map(row),
    ),
    section(
      'Untracked files',
      ['"git add <file>..." to include in what will be committed'],
      untracked.map(shown),
    ),
    section(
      'Ignored files',
      ['"git add -f <file>..." to include in what will be committed'],
      ignored.map(shown),
    ),
    verdict,
  ].join('');
}
