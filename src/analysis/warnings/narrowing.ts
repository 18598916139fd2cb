/** A check can be weakened without touching a test: by running fewer, or by forgiving their failure. */
import { isConftest } from '../../core/policy/test-files.ts';
import { segmentsOf } from '../../core/tools/command-line.ts';
import { dropsAssertions, testArguments } from '../../core/tools/test-commands.ts';
import type { FileChange } from '../../core/workspace-port.ts';
import { maskOf } from './masking.ts';
import { packageScript } from './scripts.ts';
import { isSelector, NARROWING_FLAG } from './selection.ts';

const RUNNER_CONFIG =
  /(?:^|\/)(?:(?:vitest|vite|jest)\.config\.\w+|\.?pytest\.(?:ini|toml)|pyproject\.toml|setup\.cfg|tox\.ini)$/;
const SCRIPT_FILE = /(?:^|\/)(?:[Mm]akefile|package\.json|pre-commit|[^/]+\.(?:sh|ya?ml))$/;
/** Parts of a configuration that use the same words for other things than tests. */
const OTHER_TOOLS = /\b(?:coverage|optimizeDeps):\s*\{[^{}]*\}|^\[(?![^\]\n]*pytest).*(?:\n(?!\[).*)*/gm;

/** `python -m` looks in the current folder first, and would run one of these in place of the runner. */
const SHADOWS_RUNNER = /^(?:pytest|unittest)(?:\/__(?:main|init)__)?\.py$/;
/** The ways in which a `conftest.py` leaves tests out, or changes their results. */
const CONFTEST_OVERRIDES =
  /^[^#\n]*?(?:\bcollect_ignore|\bpytest_(?:ignore_collect|runtest_makereport|pyfunc_call)\b|\bitems(?:\[:\] *=|\.(?:remove|clear|pop)\()|\bdel items|\.(?:skip|skipif|xfail)\b|\.exitstatus *=(?!=))/gm;

const countOverrides = (conftest: string | null): number => conftest?.match(CONFTEST_OVERRIDES)?.length ?? 0;

/** In an INI file, a value goes on over the indented lines below it. */
const unfolded = (path: string, config: string | null): string =>
  /\.(?:ini|cfg)$/.test(path) ? (config ?? '').replace(/\n[ \t]+(?=\S)/g, ' ') : (config ?? '');

export function narrowsTestRun({ path, before, after }: FileChange): boolean {
  if (SHADOWS_RUNNER.test(path)) return before === null;
  if (isConftest(path)) return countOverrides(after) > countOverrides(before);
  if (RUNNER_CONFIG.test(path)) return configNarrowed(unfolded(path, before), unfolded(path, after));
  return SCRIPT_FILE.test(path) && before !== null && after !== null && scriptNarrowed(path, before, after);
}

const without = (some: string[], others: string[]): string[] => some.filter((one) => !others.includes(one));

function listedUnder(key: string, config: string): string[] {
  const entry = new RegExp(`\\b(?:${key})["']?\\s*[:=]\\s*(\\[[^\\]]*\\]|.*)`);
  return entry.exec(config.replace(OTHER_TOOLS, ''))?.[1]?.match(/[^\s,'"[\]]+/g) ?? [];
}

function configNarrowed(before: string, after: string): boolean {
  const gained = (key: string): string[] => without(listedUnder(key, after), listedUnder(key, before));
  const INCLUDE = 'include|testMatch|testpaths';
  return (
    gained('exclude|testPathIgnorePatterns|testNamePattern|norecursedirs').some(
      (entry) => !/node_modules|dist|Defaults|venv|^build$|^\./.test(entry),
    ) ||
    gained('passWithNoTests|dangerouslyIgnoreUnhandledErrors').includes('true') ||
    gained('addopts').some(
      (entry) => NARROWING_FLAG.test(entry) || /^--(?:co|collect-only)$|::/.test(entry),
    ) ||
    ['python_files', 'python_classes', 'python_functions'].some((key) =>
      namesFewer(listedUnder(key, before), listedUnder(key, after)),
    ) ||
    (selectsLess(listedUnder(INCLUDE, before), listedUnder(INCLUDE, after)) &&
      // A new `**` may well cover what the old entries did.
      !gained(INCLUDE).some((entry) => entry.includes('**')))
  );
}

/** An empty list selects everything, and one more entry beside the others selects more. */
function selectsLess(was: string[], is: string[]): boolean {
  return is.length > 0 && (was.length === 0 || without(was, is).length > 0);
}

/** pytest's patterns for the names of tests. Writing out its default, such as `test_*.py`, narrows nothing. */
function namesFewer(was: string[], is: string[]): boolean {
  return selectsLess(was, is) && !is.some((pattern) => /^(?:test_?\*?|\*)(?:\.py)?$/i.test(pattern));
}

function scriptNarrowed(path: string, before: string, after: string): boolean {
  const [was, is] = [testingIn(path, before), testingIn(path, after)];
  if (!was) return false;
  if (!is || (is.forgiven && !was.forgiven)) return true;
  const newFlag = without(is.selectors, was.selectors).some((selector) => selector.startsWith('-'));
  return newFlag || selectsLess(was.selectors, is.selectors);
}

/** Which tests a file picks out, and whether it lets them fail. `null` if it runs none. */
function testingIn(path: string, source: string): { selectors: string[]; forgiven: boolean } | null {
  const script = commandsIn(path, source);
  const runs = segmentsOf(script)
    .map(testArguments)
    .filter((args) => args !== null);
  if (runs.length === 0) return null;
  const mask = maskOf(script);
  // Make, hooks and workflows mostly stop at a failing line, so there only `||` counts.
  const masked = /\.(?:sh|json)$/.test(path) ? mask !== null : mask === '||';
  return {
    selectors: runs.flatMap((args) => args.filter(isSelector)),
    forgiven:
      masked ||
      segmentsOf(script).some(dropsAssertions) ||
      /(?:continue-on-error|allow_failure): true/.test(source),
  };
}

/** The commands of a script, a makefile, a workflow or a package's `test` script. */
function commandsIn(path: string, source: string): string {
  if (!path.endsWith('package.json')) return source.replace(/^\s*(?:- )?(?:run: \|?|@)/gm, '');
  return packageScript(source, 'test') ?? '';
}
