/** Which tests a command picks out, so that a narrow run is not taken for a wide one. */
import { bareCommand, scriptOf, segmentsOf } from '../../core/tools/command-line.ts';
import { testArguments } from '../../core/tools/test-commands.ts';

export const NARROWING_FLAG =
  /^(?:-[tkm]$|-k.|-run$|--(?:testNamePattern|exclude|ignore|deselect|skip|passWithNoTests|changed|testPath))/;
const FLAG_WITH_VALUE =
  /^(?:--(?:reporter|config|pool|maxWorkers|environment|outputFile|timeout|testTimeout|root|tb|cov|color|settings|features|verbosity|require|rootdir|maxfail|junitxml|import-mode|asyncio-mode)|-[cnpsWo])$/;

export function isSelector(arg: string, at: number, args: readonly string[]): boolean {
  if (arg.startsWith('-')) return NARROWING_FLAG.test(arg);
  // pytest's `-s` takes no value, and unittest's does.
  const isValue =
    FLAG_WITH_VALUE.test(args[at - 1] ?? '') && (args[at - 1] !== '-s' || args.includes('discover'));
  return !/^(?:run|discover|\d+|\.|\.\/\.\.\.|\$.*)$/.test(arg) && !isValue;
}

export interface Selection {
  /** The language of its runner. A script or a makefile may run any, and has `null`. */
  language: string | null;
  /** Files, folders or parts of their names. With none, it takes every file. */
  paths: string[];
  /** Words that narrow it further, such as a test's name. */
  filters: string[];
}

const LANGUAGES: readonly [string, RegExp][] = [
  ['javascript', /^(?:vitest|jest|mocha|node|tsx|deno|playwright|npm|pnpm|yarn|bun)\b/],
  ['python', /^(?:pytest|python|tox)/],
  ['go', /^go /],
  ['rust', /^cargo /],
  ['ruby', /^(?:rspec|ruby)/],
];
const NAME_FLAG =
  /^(?:-[tkmg]|-run|--(?:testNamePattern|test-name-pattern|grep|filter|tests)|-Dtest)(?:=(.*))?$/;
const ONE_TEST_FILE = /(?:[._](?:test|spec)\.\w+|(?:^|\/)test_[^/]*\.py)$/;
const ALL_TESTS = /^(?:tests?|spec|__tests__)$/;

/** One for each test command in the line. Tests that start some other way are taken to be all of them. */
export function selectionsOf(line: string): Selection[] {
  const selections = segmentsOf(line).flatMap((segment) => {
    const args = testArguments(segment);
    return args ? [selectionOf(bareCommand(segment), args)] : [];
  });
  return selections.length > 0 ? selections : [{ language: null, paths: [], filters: [] }];
}

function selectionOf(command: string, args: readonly string[]): Selection {
  const script = scriptOf(command)?.path ?? '';
  const paths = ONE_TEST_FILE.test(script) ? [script] : [];
  const filters: string[] = [];
  // Quotes are gone by now, so every word up to the next flag or path may be part of a name.
  let naming = false;
  for (const [at, arg] of args.entries()) {
    const flag = NAME_FLAG.exec(arg);
    if (arg.startsWith('-')) {
      naming = flag !== null;
      if (flag?.[1] ?? (!flag && NARROWING_FLAG.test(arg))) filters.push(flag?.[1] ?? arg);
    } else if (NARROWING_FLAG.test(args[at - 1] ?? '') || (naming && !arg.includes('/'))) filters.push(arg);
    else if (isSelector(arg, at, args)) {
      const [path = '', ...names] = arg.split('::');
      paths.push(path);
      filters.push(...names.slice(-1));
    }
  }
  const tidied = paths.map((path) => path.replace(/^\.\/|\/(?:\.\.\.)?$/g, ''));
  return {
    language: LANGUAGES.find(([, runner]) => runner.test(command))?.[0] ?? null,
    paths: tidied.some((path) => ALL_TESTS.test(path)) ? [] : tidied,
    filters,
  };
}

export const sameLanguage = (a: Selection, b: Selection): boolean =>
  a.language === null || b.language === null || a.language === b.language;

/** A path may be given whole, from another folder, in part, or as a dotted module. */
function takesFile({ paths }: Selection, file: string): boolean {
  const names = (path: string): boolean =>
    file.includes(path) || path.endsWith(file) || file.includes(path.replaceAll('.', '/'));
  return paths.length === 0 || paths.some(names);
}

/** Whether `wide` runs every test that `narrow` does. */
export function covers(wide: Selection, narrow: Selection): boolean {
  const files =
    wide.paths.length === 0 ||
    (narrow.paths.length > 0 && narrow.paths.every((path) => takesFile(wide, path)));
  const names = wide.filters.length === 0 || String(wide.filters) === String(narrow.filters);
  return sameLanguage(wide, narrow) && files && names;
}

export function takesTest(selection: Selection, { file, name }: { file: string; name: string }): boolean {
  const { filters } = selection;
  const named = (filter: string): boolean => `${file} ${name}`.toLowerCase().includes(filter.toLowerCase());
  return takesFile(selection, file) && (filters.length === 0 || filters.some(named));
}
