import { globMatcher } from '../../../core/patterns/glob.ts';
import { literalPattern } from '../../../core/quoting.ts';
import { reasonOf } from '../../files/errors.ts';
import { joinPath, nameOf } from '../../files/paths.ts';
import { fromPosix } from '../patterns/posix.ts';
import { readOperand, type CommandCall, type Result } from './command.ts';
import { parseOptions } from './options.ts';
import { compileSearch } from './search-pattern.ts';
import { patternsAndPaths, Search, SEARCH_OPTIONS } from './search.ts';

const OPTIONS = `${SEARCH_OPTIONS} E,extended-regexp G,basic-regexp P,perl-regexp r,R,recursive h,no-filename
  L,files-without-match s,no-messages I Z,null color,colour? include= exclude= exclude-dir=`;

export function grep(call: CommandCall): Result {
  const args = call.args.map((arg, index) =>
    /^-\d+$/.test(arg) && !/^(-e|--)$/.test(call.args[index - 1] ?? '') ? `-C${arg.slice(1)}` : arg,
  );
  const options = parseOptions(args, OPTIONS, { failureCode: 2 });
  const { patterns, paths } = patternsAndPaths(call, options);
  const translate = (pattern: string): string => {
    if (options.has('F') || call.name === 'fgrep') return literalPattern(pattern);
    return options.has('P') ? pattern : fromPosix(pattern, options.has('E') || call.name === 'egrep');
  };
  const isFolder = (name: string): boolean =>
    name !== '-' && call.files.find(call.path(name))?.kind === 'directory';
  const recursive = options.has('r');
  const manyFiles = paths.length > 1 || (recursive && (paths.length === 0 || paths.some(isFolder)));
  const search = new Search(
    call,
    options,
    compileSearch(call, patterns.map(translate), options, options.has('i')),
    {
      showNames: options.has('H') || (manyFiles && !options.has('h')),
      numberLines: options.has('n'),
      listUnmatched: options.has('L'),
      countZero: true,
      terminator: options.has('Z') ? '\0' : '\n',
    },
  );
  const [included, excluded, excludedFolder] = ['include', 'exclude', 'exclude-dir'].map((option) =>
    options.has(option)
      ? globMatcher(
          options.values(option).map((glob) => glob.replace(/\/$/, '')),
          () => call.files.count(2),
        )
      : undefined,
  );

  const visitFolder = (folder: string): void => {
    for (const name of call.files.list(call.path(folder || '.'))) {
      const path = folder === '' ? name : joinPath(folder, name);
      const kind = call.files.find(call.path(path), { follow: false })?.kind;
      if (kind === 'file') visitFile(path);
      // Real objects are compressed, so a search never finds text in them. Ours are not.
      else if (kind === 'directory' && !excludedFolder?.(name) && !/(^|\/)\.git\/objects$/.test(path))
        visitFolder(path);
    }
  };
  const visitFile = (path: string): void => {
    if (path !== '-' && (included?.(nameOf(path)) === false || excluded?.(nameOf(path)))) return;
    try {
      const content = readOperand(call, path);
      if (!(options.has('I') && content.includes(0)))
        search.scan(path === '-' ? '(standard input)' : path, content);
    } catch (error) {
      if (options.has('s')) search.report.exitCode = 2;
      else search.report.fail(`${path}: ${reasonOf(error)}`);
    }
  };

  if (paths.length === 0) (recursive ? visitFolder : visitFile)(recursive ? '' : '-');
  for (const path of paths) (recursive && isFolder(path) ? visitFolder : visitFile)(path);
  return search.finish();
}
