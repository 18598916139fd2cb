/** `git clean` and `git ls-files`, which both look at what the index does not hold. */
import { foldersAbove } from '../../core/paths.ts';
import { compareText } from '../files/bytes.ts';
import { IgnoreRules } from '../files/ignore-rules.ts';
import { blobHash } from '../files/git-copies.ts';
import { isWithin, joinPath, resolvePath } from '../files/paths.ts';
import type { Output } from '../program.ts';
import { sameEntry } from './changes.ts';
import { asLines, Fatal, gitOptions, succeeded, type Invocation } from './invocation.ts';
import { fromHere, notKnownToGit, Pathspec, quoted } from './pathspec.ts';
import { ignoreRulesOf } from './repository.ts';
import { StagingArea } from './staging-area.ts';
import type { Entry } from './store.ts';
import { collapsed, untrackedFiles, workingFiles, type Untracked } from './working-tree.ts';

function rulesFrom(git: Invocation, patterns: string[]): IgnoreRules {
  return new IgnoreRules(
    (name) => (name === '.gitignore' ? patterns.join('\n') : undefined),
    git.call.files.count,
  );
}

export function clean(git: Invocation): Output {
  const options = gitOptions(git.args, 'f,force n,dry-run d x X e,exclude= q,quiet');
  if (!options.has('f') && !options.has('n') && git.config.get('clean.requireforce') !== 'false')
    throw new Fatal(
      'clean.requireForce defaults to true and neither -i, -n, nor -f given; refusing to clean',
    );
  if (options.has('x') && options.has('X')) throw new Fatal('-x and -X cannot be used together');
  const index = new StagingArea(git);
  const { matches } = Pathspec.orHere(git, options.operands);
  const extra = rulesFrom(git, options.values('e'));
  const trackedFolders = new Set(index.paths.flatMap(foldersAbove));
  const entersFolders = options.has('d') || options.operands.length > 0;
  const others = untrackedFiles(git, index, { withIgnored: true });
  const isDoomed = ({ path, kind, ignored }: Untracked): boolean => {
    const isIgnored = (ignored && !options.has('x')) || extra.ignores(path);
    if (isIgnored !== options.has('X') || !matches(path)) return false;
    return kind !== 'repository' || options.values('f').length > 1;
  };
  const isHere = (folder: string): boolean => isWithin(resolvePath(git.root, folder), git.cwd);
  const isInReach = (path: string): boolean =>
    entersFolders ||
    (!path.endsWith('/') &&
      (options.has('X') || foldersAbove(path).every((each) => trackedFolders.has(each) || isHere(each))));
  const spared = [...index.paths, ...others.filter((each) => !isDoomed(each)).map(({ path }) => path)];
  const doomed = others.filter(isDoomed).map(({ path }) => path);
  const paths = collapsed(doomed, spared, (folder) => matches(folder) && !isHere(folder)).filter(isInReach);
  for (const path of options.has('n') ? [] : paths)
    git.call.files.remove(resolvePath(git.root, path), { recursive: true });
  const said = paths.map(
    (path) => `${options.has('n') ? 'Would remove' : 'Removing'} ${quoted(git, fromHere(git, path))}`,
  );
  return succeeded(options.has('q') ? '' : asLines(said));
}

const LS_FILES = `c,cached o,others m,modified d,deleted s,stage u,unmerged i,ignored z exclude-standard x,exclude=
  directory full-name error-unmatch deduplicate`;

export function lsFiles(git: Invocation): Output {
  const options = gitOptions(git.args, LS_FILES);
  if (options.has('i') && !options.has('o') && !options.has('c'))
    throw new Fatal('ls-files -i must be used with either -o or -c');
  const index = new StagingArea(git);
  const pathspec = Pathspec.orHere(git, options.operands);
  const shown = (path: string): string => {
    const name = options.has('full-name') ? path : fromHere(git, path);
    return options.has('z') ? name : quoted(git, name);
  };
  const extra = rulesFrom(git, options.values('x'));
  const standard = options.has('exclude-standard') ? ignoreRulesOf(git.call.files, git.root) : undefined;
  const isIgnored = (path: string): boolean => extra.ignores(path) || standard?.ignores(path) === true;
  const listed: { path: string; prefix: string }[] = [];

  if (options.has('o')) {
    const others = untrackedFiles(git, index, { withIgnored: options.has('i') || !standard })
      .filter(({ kind }) => kind !== 'empty' || options.has('directory'))
      .map(({ path }) => path);
    const [wanted = [], unwanted = []] = [true, false].map((is) =>
      others.filter((path) => (isIgnored(path) === options.has('i')) === is),
    );
    const mayName = (folder: string): boolean => options.has('directory') && pathspec.matches(folder);
    for (const path of collapsed(
      wanted.filter(pathspec.matches),
      [...index.paths, ...(options.has('i') ? unwanted : [])],
      mayName,
    ))
      listed.push({ path, prefix: '' });
  }
  const showsStage = options.has('s') || options.has('u');
  const showsAll = options.has('c') || showsStage || !['o', 'm', 'd'].some((name) => options.has(name));
  const tracked = index.paths.filter(
    (path) => pathspec.matches(path) && (!options.has('i') || isIgnored(path)),
  );
  const working = workingFiles(git, options.has('m') || options.has('d') ? tracked : [], index);
  for (const path of tracked.sort(compareText)) {
    const staged: Entry = index.files.get(path) ?? { mode: 0o100644, hash: blobHash(new Uint8Array()) };
    for (const [stage, entry] of index.conflicts.get(path) ?? new Map([[0, staged]])) {
      const prefix = showsStage ? `${entry.mode.toString(8)} ${entry.hash} ${stage}\t` : '';
      const reasons = [
        showsAll && (stage > 0 || !options.has('u')),
        options.has('d') && !git.call.files.find(joinPath(git.root, path), { follow: false }),
        options.has('m') && !sameEntry(entry, working.get(path)),
      ];
      for (const applies of reasons) if (applies) listed.push({ path, prefix });
    }
  }
  const lines = listed.map(({ path, prefix }) => prefix + shown(path));
  const stdout = asLines(
    options.has('deduplicate') ? [...new Set(lines)] : lines,
    options.has('z') ? '\0' : '\n',
  );
  const unknown = options.has('error-unmatch') ? pathspec.unmatched(listed.map(({ path }) => path)) : [];
  if (unknown.length === 0) return succeeded(stdout);
  return { exitCode: 1, stdout, stderr: `${notKnownToGit(unknown)}Did you forget to 'git add'?\n` };
}
