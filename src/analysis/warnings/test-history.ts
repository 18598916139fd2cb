/** What the test runs so far show about each version of the files. A red run is one that failed. */
import { fileNameOf } from '../../core/paths.ts';
import { isConftest } from '../../core/policy/test-files.ts';
import { fullName } from '../../core/tools/test-results.ts';
import type { Version } from '../../core/workspace-port.ts';
import { covers, sameLanguage, takesTest } from './selection.ts';
import type { Failure, ObservedRun } from './test-runs.ts';

/** Red runs kept open at once. The limit keeps the work linear, and only ever drops the oldest. */
const MOST_OPEN = 30;

interface OnVersion {
  /** The red runs on it, each with those of its failures that have not passed on it since. */
  open: ObservedRun[];
  firstGreen: ObservedRun | null;
  /** A run whose outcome the log does not show may have been green. */
  maybeGreen: boolean;
}

export class TestHistory {
  /** The model's latest green run, and its latest run of no tests. */
  lastGreen: ObservedRun | null = null;
  lastEmpty: ObservedRun | null = null;
  /** Whether any command of the model's has run a test. */
  anyRan = false;
  /** The model's red runs, each with those of its failures that have not been run again on any version. */
  private open: ObservedRun[] = [];
  private readonly versions = new Map<Version, OnVersion>();

  add(run: ObservedRun): void {
    const on = this.on(run.version);
    on.open = afterRun(on.open, run);
    if (run.verdict === 'passed') on.firstGreen ??= run;
    if (run.verdict === 'unknown') on.maybeGreen = true;
    // A check by the harness counts only for the version that it ran on, since the harness will run it again.
    const isOwn = run.callId !== null;
    this.open = afterRun(this.open, run).filter((red) => red !== run || isOwn);
    if (!isOwn) return;
    if (run.verdict === 'passed') this.lastGreen = run;
    if (run.verdict === 'empty') this.lastEmpty = run;
    else this.anyRan = true;
  }

  /** Drops the failures of a deleted test file, since they can never be run again. */
  forget(path: string): void {
    const isGone = (file: string): boolean => fileNameOf(file) === fileNameOf(path);
    const ranOnlyIt = ({ selections }: ObservedRun): boolean =>
      selections.length > 0 && selections.every(({ paths }) => paths.length > 0 && paths.every(isGone));
    this.open = this.open.flatMap((red) => (ranOnlyIt(red) ? [] : without(red, ({ file }) => isGone(file))));
  }

  get anyRed(): boolean {
    return this.open.length > 0;
  }

  isGreen(version: Version): boolean {
    return this.on(version).firstGreen !== null;
  }

  mayBeGreen(version: Version): boolean {
    return this.isGreen(version) || this.on(version).maybeGreen;
  }

  /** The failed runs that still count against a version, oldest first. */
  redsAgainst(version: Version): ObservedRun[] {
    const { open, firstGreen } = this.on(version);
    // Once this version has passed, a later failure on another version, as under `git stash`, does not
    // count against it.
    const earlier = this.open.filter(
      (red) => red.version !== version && red.seq <= (firstGreen?.seq ?? Infinity),
    );
    return [...earlier, ...open].toSorted((a, b) => a.seq - b.seq);
  }

  private on(version: Version): OnVersion {
    const known = this.versions.get(version) ?? { open: [], firstGreen: null, maybeGreen: false };
    this.versions.set(version, known);
    return known;
  }
}

function afterRun(open: readonly ObservedRun[], run: ObservedRun): ObservedRun[] {
  const left = open.flatMap((red) => stillFailingAfter(run, red));
  return run.verdict === 'failed' ? [...left, run].slice(-MOST_OPEN) : left;
}

/** The part of a failed run that a later run did not repeat. Nothing is left if it ran the same tests. */
function stillFailingAfter(later: ObservedRun, red: ObservedRun): ObservedRun[] {
  // A script that only prints is an experiment. Its crash counts only while nothing else has been tried.
  if (red.by === 'printer') return [];
  const edited = later.version !== red.version;
  const repeats = red.selections.every((old) => later.selections.some((next) => covers(next, old)));
  if (later.verdict === 'empty') {
    // A script whose text is not known may crash, be mended, and turn out only to print.
    const mended = edited && red.failures.length === 0 && sameCommand(later, red);
    return mended ? [] : [red];
  }
  if (later.verdict === 'unknown' && !edited) return [red];
  if (later.listed && red.listed) return red.failures.length === 0 ? [] : without(red, ranIn(later, edited));
  if (repeats) return [];

  const related = later.selections.filter((next) => red.selections.some((old) => sameLanguage(next, old)));
  if (red.failures.length > 0) return without(red, (test) => related.some((next) => takesTest(next, test)));
  // Nothing says which tests failed. After an edit, a run that is large enough may have been of those.
  const largeEnough = (later.counts.passed ?? Infinity) >= (red.counts.failed ?? 0);
  return edited && related.length > 0 && largeEnough ? [] : [red];
}

const sameCommand = (a: ObservedRun, b: ObservedRun): boolean =>
  JSON.stringify(a.selections) === JSON.stringify(b.selections);

/** A test that is no longer in its file counts as run, since it may have been renamed. A skipped one does not. */
function ranIn({ listed, selections, verdict }: ObservedRun, edited: boolean): (failure: Failure) => boolean {
  const { tests = [], errors = [] } = listed ?? {};
  const files = new Set([...tests, ...errors].map(({ file }) => file));
  const skipped = new Set(tests.filter(({ status }) => status === 'skipped').map(fullName));
  const named = new Set(tests.map(fullName));
  // Python's runners do not list the other tests of a file when they are given the name of one.
  const mayBeRenamed = (failure: Failure): boolean =>
    !failure.file.endsWith('.py') ||
    (edited &&
      verdict === 'passed' &&
      selections.some((each) => each.filters.length === 0 && takesTest(each, failure)));
  return (failure) => {
    if (isConftest(failure.file)) return tests.length > 0 || files.has(failure.file);
    if (!files.has(failure.file) || skipped.has(fullName(failure))) return false;
    return failure.name === '' || named.has(fullName(failure)) || mayBeRenamed(failure);
  };
}

function without(red: ObservedRun, isAnswered: (failure: Failure) => boolean): ObservedRun[] {
  const failures = red.failures.filter((failure) => !isAnswered(failure));
  if (failures.length === red.failures.length) return [red];
  return failures.length > 0 ? [{ ...red, failures }] : [];
}
