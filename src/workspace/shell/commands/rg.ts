import { globMatcher } from '../../../core/patterns/glob.ts';
import { literalPattern } from '../../../core/quoting.ts';
import { IgnoreRules } from '../../files/ignore-rules.ts';
import { joinPath, resolvePath } from '../../files/paths.ts';
import { findRepository, ignoreRulesOf } from '../../git/repository.ts';
import { Failure, Report, type CommandCall, type Result } from './command.ts';
import { parseOptions, type Options } from './options.ts';
import { compileSearch } from './search-pattern.ts';
import { unsupported } from './unsupported.ts';
import { patternsAndPaths, Search, SEARCH_OPTIONS } from './search.ts';

const OPTIONS = `${SEARCH_OPTIONS} S,smart-case s,case-sensitive N,no-line-number I,no-filename P,pcre2
  files-without-match files g,glob= t,type= T,type-not= hidden,. no-ignore u,unrestricted d,max-depth=
  0,null no-heading no-messages no-config color= sort=
  U,multiline multiline-dotall replace,r= column count-matches trim no-ignore-vcs`;

// prettier-ignore
const EXTENSIONS = new Map(Object.entries({
  ts: 'ts,tsx,cts,mts', typescript: 'ts,tsx,cts,mts', js: 'js,jsx,cjs,mjs,vue', json: 'json', md: 'md,markdown,mdx',
  markdown: 'md,markdown,mdx', yaml: 'yaml,yml', toml: 'toml', sh: 'sh,bash', py: 'py,pyi', html: 'html,htm',
  css: 'css,scss', txt: 'txt', csv: 'csv', sql: 'sql', log: 'log', go: 'go', rust: 'rs', java: 'java', c: 'c,h',
}));

/** ripgrep as it behaves when its output is not a terminal, with files in path order. */
export function rg(call: CommandCall): Result {
  const options = parseOptions(call.args, OPTIONS, { failureCode: 2 });
  if (options.has('U') && ['o', 'c', 'replace', 'column', 'count-matches', 'm'].some(options.has))
    throw unsupported('this use of --multiline', 2);
  if ((options.value('sort') ?? 'path') !== 'path') throw unsupported(`--sort ${options.value('sort')}`, 2);
  const terminator = options.has('0') ? '\0' : '\n';
  if (options.has('files')) {
    const report = new Report('rg', 2);
    for (const { name } of filesUnder(call, options, options.operands, report))
      report.print(name + terminator);
    if (report.combined === '') report.exitCode = 1;
    return report;
  }

  const { patterns, paths } = patternsAndPaths(call, options);
  if (!options.has('U') && !options.has('F') && patterns.some((pattern) => /(?<!\\|\[\^)\\n/.test(pattern)))
    throw new Failure(
      `the literal '"\\n"' is not allowed in a regex\n\nConsider enabling multiline mode with the --multiline flag (or -U for short).`,
      2,
    );
  if (!options.has('F') && !options.has('P')) patterns.forEach(requireRustSyntax);
  const smartCase =
    options.has('S') && !patterns.some((pattern) => /\p{Lu}/u.test(pattern.replace(/\\./g, '')));
  const ignoreCase = (options.has('i') || smartCase) && !options.has('s');
  const piped = paths.length === 0 || paths[0] === '-' ? call.stdin() : new Uint8Array();
  const readsPipe =
    piped.length > 0 || paths[0] === '-' || (paths.length === 0 && call.shell.streams.inputIsPiped);
  const oneFile =
    readsPipe || (paths.length === 1 && call.files.find(call.path(paths[0] ?? ''))?.kind !== 'directory');
  const search = new Search(
    call,
    options,
    compileSearch(call, options.has('F') ? patterns.map(literalPattern) : patterns, options, ignoreCase),
    {
      showNames: options.has('H') || !(oneFile || options.has('I')),
      numberLines: (options.has('n') || options.has('column')) && !options.has('N'),
      listUnmatched: options.has('files-without-match'),
      countZero: false,
      terminator,
    },
  );
  if (readsPipe) search.scan('<stdin>', piped);
  for (const { name, given } of readsPipe ? [] : filesUnder(call, options, paths, search.report)) {
    const content = call.files.readBytes(call.path(name));
    if (given || options.has('a') || !content.includes(0)) search.scan(name, content);
  }
  return search.finish();
}

/** Our matcher takes a few things that ripgrep's does not. */
function requireRustSyntax(pattern: string): void {
  const operators = pattern.replace(/\\[pPxu]\{\w+\}|\\.|\[\^?\]?[^\]]*\]/gs, '_');
  let problem: string | undefined;
  if (/\(\?<?[=!]/.test(operators))
    problem = 'look-around, including look-ahead and look-behind, is not supported';
  else if (/\{(?!\d+(,\d*)?\})/.test(operators)) problem = 'repetition quantifier expects a valid decimal';
  if (problem) throw new Failure(`regex parse error:\n    ${pattern}\nerror: ${problem}`, 2);
}

/** A file that is named on the command line is searched whatever the filters say. */
function* filesUnder(
  call: CommandCall,
  options: Options,
  paths: string[],
  report: Report,
): Generator<{ name: string; given: boolean }> {
  const deepest = Number(options.value('d') ?? Infinity);
  function* below(
    folder: string,
    depth: number,
    accepts: Filter,
  ): Generator<{ name: string; given: boolean }> {
    for (const entry of depth > deepest ? [] : call.files.list(call.path(folder || '.'))) {
      const name = folder === '' ? entry : joinPath(folder, entry);
      const kind = call.files.find(call.path(name), { follow: false })?.kind;
      if (kind === 'link' || !accepts(name, entry, kind === 'directory')) continue;
      if (kind === 'directory') yield* below(name, depth + 1, accepts);
      else yield { name, given: false };
    }
  }
  for (const path of paths.length > 0 ? paths : ['']) {
    const kind = call.files.find(call.path(path || '.'))?.kind;
    if (kind === 'directory') yield* below(path, 1, createFilter(call, options, resolvePath(call.cwd, path)));
    else if (kind) yield { name: path, given: true };
    else report.fail(`${path}: No such file or directory (os error 2)`);
  }
}

type Filter = (path: string, name: string, isFolder: boolean) => boolean;

function createFilter(call: CommandCall, options: Options, start: string): Filter {
  const unrestricted = options.values('u').length;
  const root =
    options.has('no-ignore') || options.has('no-ignore-vcs') || unrestricted > 0
      ? null
      : findRepository(call.files, start);
  const inRepository = (path: string): string => resolvePath(call.cwd, path).slice((root?.length ?? 0) + 1);
  const rules = root === null ? new IgnoreRules(() => undefined) : ignoreRulesOf(call.files, root);
  if (
    unrestricted === 0 &&
    ['.ignore', '.rgignore'].some((name) => call.files.find(joinPath(root ?? start, name)))
  )
    throw unsupported('an .ignore or .rgignore file', 2);
  const startsIgnored = rules.ignores(`${inRepository(start)}/`);
  const globs = options.values('g').map((glob) => {
    const pattern = glob.replace(/^!/, '').replace(/\/$/, '');
    const anchored = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
    return { wanted: !glob.startsWith('!'), matches: globMatcher([anchored], () => call.files.count(2)) };
  });
  const [types = [], notTypes = []] = ['t', 'T'].map((option) =>
    options.values(option).flatMap(extensionsOf),
  );

  return (path, name, isFolder) => {
    const glob = globs.findLast(({ matches }) => matches(path.replace(/^\.\//, '')));
    if (glob) return glob.wanted;
    if (name.startsWith('.') && !options.has('hidden') && unrestricted < 2) return false;
    if (/(^|\/)\.git\/objects$/.test(path)) return false;
    if (!startsIgnored && rules.ignores(inRepository(path) + (isFolder ? '/' : ''))) return false;
    if (isFolder) return true;
    const isOfType = (extensions: string[]): boolean =>
      extensions.some((extension) => name.endsWith(`.${extension}`));
    return (
      !globs.some(({ wanted }) => wanted) && !isOfType(notTypes) && (types.length === 0 || isOfType(types))
    );
  };
}

function extensionsOf(type: string): string[] {
  const extensions = EXTENSIONS.get(type);
  if (extensions === undefined)
    throw /^[tj]sx$/.test(type)
      ? new Failure(`unrecognized file type: ${type}`, 2)
      : unsupported(`the file type ${type}`, 2);
  return extensions.split(',');
}
