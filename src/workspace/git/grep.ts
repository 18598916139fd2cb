import { literalPattern } from '../../core/quoting.ts';
import type { Result } from '../shell/commands/command.ts';
import { compileSearch } from '../shell/commands/search-pattern.ts';
import { patternsAndPaths, Search, SEARCH_OPTIONS } from '../shell/commands/search.ts';
import { fromPosix } from '../shell/patterns/posix.ts';
import { compareText } from '../files/bytes.ts';
import { gitOptions, type Invocation } from './invocation.ts';
import { fromHere, Pathspec, quoted } from './pathspec.ts';
import { requireObject, revisionsAndPaths, splitAtDivider } from './revisions.ts';
import { StagingArea } from './staging-area.ts';
import type { Listing } from './store.ts';
import { requireShowable } from './unreadable.ts';
import { untrackedFiles, workingFiles } from './working-tree.ts';

const OPTIONS = `${SEARCH_OPTIONS} E,extended-regexp G,basic-regexp P,perl-regexp h I r,recursive
  L,files-without-match name-only z,null cached untracked full-name`;

export async function grep(git: Invocation): Promise<Result> {
  const { call, store } = git;
  const [args, afterDivider] = splitAtDivider(git.args.map((arg) => (arg === '--name-only' ? '-l' : arg)));
  const options = gitOptions(args, OPTIONS);
  // With no pattern before it, `--` protects a pattern that begins with a dash.
  if (afterDivider && options.operands.length === 0 && !options.has('e') && !options.has('f'))
    return grep({ ...git, args: [...args, '-e', ...afterDivider] });
  const { patterns, paths: words } = patternsAndPaths(call, options);
  const { revisions, paths } = await revisionsAndPaths(git, words, afterDivider);
  const translate = (pattern: string): string =>
    options.has('F')
      ? literalPattern(pattern)
      : options.has('P')
        ? pattern
        : fromPosix(pattern, options.has('E'));
  const search = new Search(
    call,
    options,
    compileSearch(call, patterns.map(translate), options, options.has('i')),
    {
      showNames: !options.has('h'),
      numberLines: options.has('n'),
      listUnmatched: options.has('L'),
      countZero: false,
      terminator: options.has('z') ? '\0' : '\n',
    },
  );
  const { matches } = Pathspec.orHere(git, paths);
  const scan = async (files: Listing, prefix: string): Promise<void> => {
    for (const [path, entry] of [...files]
      .filter(([each]) => matches(each))
      .sort(([a], [b]) => compareText(a, b))) {
      if (!search.report.attempt(path, () => requireShowable(call, entry.hash))) continue;
      const content = await store.content(entry);
      const name = quoted(git, options.has('full-name') ? path : fromHere(git, path));
      if (!(options.has('I') && content.includes(0))) search.scan(prefix + name, content);
    }
  };
  for (const revision of revisions)
    await scan(await store.listing(await requireObject(git, revision)), `${revision}:`);
  if (revisions.length === 0) {
    const index = new StagingArea(git);
    const others = options.has('untracked') ? untrackedFiles(git, index).map(({ path }) => path) : [];
    await scan(
      options.has('cached') ? index.files : workingFiles(git, [...index.paths, ...others].filter(matches)),
      '',
    );
  }
  return search.finish();
}
