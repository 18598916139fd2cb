/**
 * Reads what test runners print: Vitest, Jest, Mocha, Node, Deno, Bun, Playwright, pytest, unittest, go,
 * cargo, nextest, RSpec, Maven, Gradle, dotnet and CTest.
 */

/** Only a runner prints these, so they also show that tests ran inside some other program. */
const TESTS_FAILED = [
  /^[ \t]*(?:Tests?|Test Files|Test Suites):?[ \t].{0,80}\b[1-9]\d* failed\b/m,
  /^[ \t]*Errors[ \t]+[1-9]\d* errors?\b/m,
  /^[= \t]*(?:\d+ \w+, )*[1-9]\d* (?:fail(?:ed|ing)?(?:,| in |[ \t]*$)|errors? in \d)/m,
  /^(?:--- FAIL:|test result: FAILED|not ok \d|[#ℹ] fail [1-9]|FAILED (?:\(|\| |\S+::))/m,
  /^FAIL\t\S+[\t ](?:\d|\[build failed)/m,
  /\b\d+ (?:examples?|tests? completed|tests? run: \d+ passed), [1-9]\d* fail/,
  /\bTests run: \d+, Failures: (?:[1-9]|0, Errors: [1-9])/,
  /^Failed! +- Failed:|% tests passed, [1-9]\d* tests? failed/m,
];

const TESTS_PASSED = [
  /^(?![ \t]*Test (?:Files|Suites))[^\n]{0,80}?\b[1-9]\d* pass(?:ed|ing|$)\b/m,
  /^Ran ([1-9]\d*) tests? in .*\n+OK(?! \(skipped=\1\))/m,
  /^(?:ok {2}\t\S+\t(?!.*no tests to run)|--- PASS:|[#ℹ] pass [1-9])/m,
  /\b([1-9]\d*) examples?, 0 failures(?!, \1 pending)/,
  /\bTests run: ([1-9]\d*), Failures: 0, Errors: 0(?!, Skipped: \1\b)/,
  /^Passed! +- Failed: +0, Passed: +[1-9]|^100% tests passed/m,
];

/** These count only where no test is seen to pass: a run often holds an empty package beside full ones. */
const NO_TESTS = [
  /\bno (?:test files|tests?|examples|test modules)(?: were| is| are)? (?:found|ran|to run|available|executed|match|specified)/i,
  /\[no test files\]|\b(?:running|Ran|Found|matched|Starting) 0 test|\bcollected 0 items|\b0 (?:examples|tests run)\b/,
  /^[= \t]*0 pass(?:ed|ing)?\b|\b0 passed(?:;| \|) 0 failed|^[#ℹ] pass 0$|\bTests run: 0\b/m,
  /^[ \t]*Tests:?[ \t]+(?:no tests|0 total|(?:\d+ (?:skipped|todo)[ ,|]*)+(?:\(\d+\)|\d+ total))/m,
  /^[= \t]*(?:\d+ (?:skipped|deselected|warnings?)(?:, )?)*\d+ (?:skipped|deselected)(?:, \d+ warnings?)?(?: in \d|$)/m,
  /^Ran (\d+) tests? in .*\n+OK \(skipped=\1\)|\b(\d+) examples?, 0 failures, \2 pending/m,
  /\bTests run: (\d+), Failures: 0, Errors: 0, Skipped: \1\b|\bTests are skipped\b|:test (?:NO-SOURCE|SKIPPED)/,
  // The runner was given a name that matches nothing, or never started.
  /^ERROR: (?:file or directory )?not found:|did not match any test files|^Could not find '|error: unrecognized arguments/m,
  /matched no packages|directory not found|no Go files in|no test target named|did not match any packages/,
  /Missing script|No rule to make target|Nothing to be done for|No module named '?pytest|can't open file/,
  /\b(?:pytest|vitest|jest|mocha|tox|cargo|go|npm|python3?|make): (?:command )?not found/,
];

/** unittest reports a name that it cannot find as one failing test. */
const UNKNOWN_NAME = /loader\._FailedTest[^]{0,800}has no attribute[^]{0,300}^Ran 1 test /m;

/** Any program may print these, so they count only for a command that is known to run tests. */
const SAYS_FAILED = [
  /^[= \t]*(?:\d+ \w+, )*[1-9]\d* errors?(?:,| in |[ \t]*$)/m,
  /^(?:FAIL(?:ED)?(?:[ \t:]|$)|AssertionError\b|make(?:\[\d+\])?: \*\*\* .*Error \d+)/m,
];
const SAYS_PASSED = [
  /\b[1-9]\d* pass(?:ed|ing)\b|^(?:OK(?: \(.*\))?|PASS\b.*|ok\s+\S+.*|test result: ok\..*)$/m,
];

const COLOUR = /\u001B\[[\d;]*m/g;
export const plain = (output: string): string => output.replace(COLOUR, '').replaceAll('\r', '');

const matchesAny = (patterns: readonly RegExp[], text: string): boolean =>
  patterns.some((each) => each.test(text));

export type Reported = 'passed' | 'failed' | 'empty';

/** What a runner's own summary says, if the output holds one. */
export function summaryIn(text: string): Exclude<Reported, 'empty'> | null {
  if (matchesAny(TESTS_FAILED, text)) return UNKNOWN_NAME.test(text) ? null : 'failed';
  return matchesAny(TESTS_PASSED, text) ? 'passed' : null;
}

/** What the output of a test command says. `empty` is a run in which no test ran. */
export function reportIn(text: string): Reported | null {
  const summary = summaryIn(text);
  if (summary === 'failed') return summary;
  if (summary === null && (matchesAny(NO_TESTS, text) || UNKNOWN_NAME.test(text))) return 'empty';
  if (matchesAny(SAYS_FAILED, text)) return 'failed';
  return summary ?? (matchesAny(SAYS_PASSED, text) ? 'passed' : null);
}

/** The failing tests that pytest, Vitest and Jest list with their files. */
export function failuresIn(text: string): { file: string; name: string }[] {
  const listed = text.matchAll(/^[ \t]*(?:FAIL(?:ED)?|ERROR) +(\S+?\.(?:py|[cm]?[jt]sx?))(?![\w.])(.*)/gm);
  return Array.from(listed, ([, file = '', rest = '']) => ({ file, name: rest.split(' - ')[0] ?? '' }));
}

/** The largest count of tests with that outcome, or `null` if none is given. */
export function countIn(text: string, outcome: 'pass' | 'fail'): number | null {
  const counts = text.matchAll(new RegExp(`\\b(\\d+) ${outcome}(?:ed|ing)\\b`, 'g'));
  return Array.from(counts, ([, count]) => Number(count)).reduce<number | null>(
    (most, count) => Math.max(most ?? 0, count),
    null,
  );
}
