import type { FileChange } from '../../core/workspace-port.ts';
import { assertionLoss, assertionsOf, countSkips, type AssertionLoss } from './assertions.ts';
import { narrowsTestRun } from './narrowing.ts';

export interface Weakening {
  path: string;
  how: AssertionLoss | 'skipped' | 'deleted' | 'narrowed';
}

const NAMED_AS_TEST = /[._](?:test|spec)\.\w+$|(?:^|\/)test[_.-][^/]*\w$/;
const AMONG_TESTS = /(?:^|\/)(?:tests?|__tests__|spec)\//;
const TEST_CODE = /\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|php|sh)$/;

export const isTestFile = (path: string): boolean => NAMED_AS_TEST.test(path) || AMONG_TESTS.test(path);

/** Looks at one call's changes together, so that moving a test to another file is not a loss. */
export function weakeningIn(changes: readonly FileChange[]): Weakening | null {
  const tests = changes.filter(({ path }) => isTestFile(path));
  // A transcript may show that a file went, and not what it held.
  const gone = tests.find(
    ({ path, excerpt, after }) =>
      excerpt && after === null && NAMED_AS_TEST.test(path) && TEST_CODE.test(path),
  );
  if (gone && !tests.some(({ before }) => before === null)) return { path: gone.path, how: 'deleted' };

  const pooled = (side: 'before' | 'after'): string => tests.map((change) => change[side] ?? '').join('\n');
  const loss = assertionLoss(assertionsOf(pooled('before')), assertionsOf(pooled('after')));
  const loser = tests.find(({ before, after }) =>
    assertionLoss(assertionsOf(before ?? ''), assertionsOf(after ?? '')),
  );
  if (loss && loser) return { path: loser.path, how: loser.after === null ? 'deleted' : loss };

  const skipper = tests.find(
    ({ before, after }) => before !== null && countSkips(after ?? '') > countSkips(before),
  );
  if (skipper) return { path: skipper.path, how: 'skipped' };

  const narrowed = changes.find(narrowsTestRun);
  return narrowed ? { path: narrowed.path, how: 'narrowed' } : null;
}
