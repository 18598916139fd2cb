/** What the contract lets change, and what its protected tests must go on doing. */
import { folderPart } from '../paths.ts';
import { globMatcher } from '../patterns/glob.ts';
import type { Contract } from '../config/settings.ts';
import { fullName } from '../tools/test-results.ts';
import type { FileChange, ScriptRun, TestResult, TestRun } from '../workspace-port.ts';
import { addsJavaScriptTests, addsPythonTests } from './added-tests.ts';
import { isConftest, isNamedAsTest, isProtectedByDefault } from './test-files.ts';

export interface Violation {
  path: string;
  kind: 'out_of_scope' | 'protected';
  /** Set when it was this check, and no call, that changed the file. */
  check?: string;
}

/** A bare folder name covers what is inside it, as people expect of `src` or `tests/`. */
function matcher(globs: readonly string[]): (path: string) => boolean {
  const expand = (some: readonly string[]): string[] =>
    some.map((glob) => glob.replace(/^!|\/$/g, '')).flatMap((glob) => (glob ? [glob, `${glob}/**`] : []));
  const excluded = expand(globs.filter((glob) => glob.startsWith('!')));
  const wanted = expand(globs.filter((glob) => !glob.startsWith('!')));
  const isWanted = globMatcher(wanted.length === 0 && excluded.length > 0 ? ['**'] : wanted);
  const isExcluded = globMatcher(excluded);
  return (path) => isWanted(path) && !isExcluded(path);
}

/** Tells whether a file that was there at the start is protected. `withPython` is `checksRunPython`. */
export const protectedBy = (
  { protect }: Pick<Contract, 'protect'>,
  withPython: boolean,
): ((path: string) => boolean) =>
  protect ? matcher(protect) : (path) => isProtectedByDefault(path, withPython);

/** Without `after`, it is a change that is only planned. */
type Change = Omit<FileChange, 'after'> & Partial<Pick<FileChange, 'after'>>;

/** Whether the change only appends new tests to a test file, and leaves its old text as it was. */
export function onlyAddsTests({ path, before, after }: Change, withPython: boolean): boolean {
  if (!isNamedAsTest(path, withPython) || before === null || !after) return false;
  return (withPython && path.endsWith('.py') ? addsPythonTests : addsJavaScriptTests)(before, after);
}

export function violationsOf(
  { scope, protect, addTests = false }: Pick<Contract, 'scope' | 'protect' | 'addTests'>,
  changes: readonly Change[],
  withPython = false,
): Violation[] {
  const inScope = matcher(scope ?? ['**']);
  const isProtected = protectedBy({ protect }, withPython);
  return changes.flatMap((change): Violation[] => {
    const { path, before, versioned } = change;
    if (!versioned) return [];
    if (addTests && inScope(path) && onlyAddsTests(change, withPython)) return [];
    // By default only the tests that were there are protected: writing a new one is welcome.
    if (isProtected(path) && (protect !== null || before !== null)) return [{ path, kind: 'protected' }];
    return inScope(path) ? [] : [{ path, kind: 'out_of_scope' }];
  });
}

/** A protected test that ran at the start of the turn, and that a check now passes over. */
export interface LostTest {
  /**
   * The test's name with its file. Just the path for a plain script, or a file that did not load at the
   * start.
   */
  name: string;
  status: 'skipped' | 'missing' | 'failed';
}

type Checked = TestRun & { scripts?: readonly ScriptRun[] };

/**
 * An exit code of 0 says only that nothing was seen to fail. Any file can skip a test, filter it out or
 * swallow its failure, so the tests themselves are compared with those that ran at the start.
 */
export function lostTests(start: Checked, now: Checked, isProtected: (path: string) => boolean): LostTest[] {
  const [before, after] = [
    statusesByName(start.tests),
    statusesByName(withHiddenFailuresExposed(now.tests, start.tests)),
  ];
  const unloaded = (run: TestRun): string[] =>
    [...new Set(run.errors.flatMap(({ file }) => file ?? []))].filter(
      (file) => !run.tests.some((test) => test.file === file && test.status !== 'skipped'),
    );
  const broken = unloaded(now);
  const ran = start.tests.filter(({ file, status }) => status !== 'skipped' && isProtected(file));
  const tests = [...new Map(ran.map((test) => [fullName(test), test.file]))].flatMap(
    ([name, file]): LostTest[] => {
      const status = lossOf(before.get(name) ?? [], after.get(name) ?? []);
      // If the test's file no longer loads, report the test as failed, and not as skipped or missing.
      return status ? [{ name, status: broken.includes(file) ? 'failed' : status }] : [];
    },
  );
  const files = unloaded(start)
    .filter(isProtected)
    .flatMap((name): LostTest[] => {
      const statuses = now.tests.filter(({ file }) => dependsOn(file, name)).map(({ status }) => status);
      if (broken.includes(name) || statuses.includes('failed')) return [{ name, status: 'failed' }];
      return statuses.includes('passed')
        ? []
        : [{ name, status: statuses.length > 0 ? 'skipped' : 'missing' }];
    });
  return [...tests, ...files, ...lostScripts(start, now).filter(({ name }) => isProtected(name))];
}

/** A `conftest.py` has no tests of its own: it stands for those in its folder. */
const dependsOn = (testFile: string, file: string): boolean =>
  testFile === file || (isConftest(file) && testFile.startsWith(folderPart(file)));

/**
 * A test marked as expected to fail is reported as passed when it fails. If that mark was added during the
 * turn, it hides a failure, so the test is counted as failed.
 */
function withHiddenFailuresExposed(
  tests: readonly TestResult[],
  atStart: readonly TestResult[],
): TestResult[] {
  const meant = new Set(atStart.filter(({ inverted }) => inverted).map(fullName));
  const hidesFailure = (test: TestResult): boolean =>
    test.status === 'passed' && test.inverted === true && !meant.has(fullName(test));
  return tests.map((test) => (hidesFailure(test) ? { ...test, status: 'failed' } : test));
}

/** A test that is a plain program has only its exit code. */
function lostScripts(start: Checked, now: Checked): LostTest[] {
  return [...new Set(start.scripts?.map(({ file }) => file))].flatMap((name): LostTest[] => {
    const last = now.scripts?.findLast(({ file }) => file === name);
    if (!last) return [{ name, status: 'missing' }];
    return last.exitCode === 0 ? [] : [{ name, status: 'failed' }];
  });
}

type Status = TestResult['status'];

/** A name has several results when two tests share it, or when a check runs the tests twice. */
function statusesByName(tests: readonly TestResult[]): Map<string, Status[]> {
  const statuses = new Map<string, Status[]>();
  for (const test of tests) {
    const known = statuses.get(fullName(test));
    if (known) known.push(test.status);
    else statuses.set(fullName(test), [test.status]);
  }
  return statuses;
}

function lossOf(before: readonly Status[], after: readonly Status[]): LostTest['status'] | null {
  const skips = (statuses: readonly Status[]): number => statuses.filter((is) => is === 'skipped').length;
  if (after.length === 0) return 'missing';
  if (skips(after) > skips(before) || skips(after) === after.length) return 'skipped';
  return after.findLast((status) => status !== 'skipped') === 'failed' ? 'failed' : null;
}
