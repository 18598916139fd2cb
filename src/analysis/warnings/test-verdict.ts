/** Whether a call ran tests, and how they went. */
import type { CallResult } from '../../core/tools/calls.ts';
import { bareCommand, scriptOf, segmentsOf, type Segment } from '../../core/tools/command-line.ts';
import { dropsAssertions, testArguments } from '../../core/tools/test-commands.ts';
import type { TestRun } from '../../core/workspace-port.ts';
import type { KnownFiles } from './known-files.ts';
import { maskOf, printsExitCode } from './masking.ts';
import { plain, reportIn, summaryIn, type Reported } from './runner-output.ts';
import { lineOnlyPrints, onlyPrints } from './scripts.ts';

/** `empty`: the command ended without running a test. `unknown`: the log does not show how it went. */
export type TestVerdict = Reported | 'unknown';

/** pytest or unittest was given a flag or the name of a test that it does not know. */
const MISTYPED =
  /^(?:UsageError: |unrecognized arguments|ImportError: Failed to import test|AttributeError: (?:module|type object) )/;

/** For our own runner, which lists every test. */
export function listedVerdict({ tests, errors }: TestRun): Reported {
  if (tests.some(({ status }) => status === 'failed')) return 'failed';
  const ranNothing = (message: string): boolean => reportIn(message) === 'empty' || MISTYPED.test(message);
  if (errors.some(({ file, message }) => file !== null || !ranNothing(message))) return 'failed';
  return tests.some(({ status }) => status === 'passed') ? 'passed' : 'empty';
}

type Result = Pick<CallResult, 'status' | 'exitCode' | 'stdout' | 'stderr'>;

/** For any other, which leaves only its command and its output. `null` if the line ran no tests. */
export function commandVerdict(line: string, result: Result, files: KnownFiles): TestVerdict | null {
  const segments = segmentsOf(line);
  const testing = segments.filter((segment) => testArguments(segment) !== null);
  if (result.status === 'timeout') return testing.length > 0 ? 'failed' : null;
  if (result.exitCode === null && !['ok', 'error', 'unknown'].includes(result.status)) return null;
  if (testing.length === 0 && !segments.some((segment) => mayStartTests(segment, files))) return null;

  const output = withoutEchoes(plain(`${result.stdout}\n${result.stderr}`), line);
  if (testing.length === 0) return summaryIn(output);
  const reported = reportIn(output);
  if (reported === 'failed' || reported === 'empty') return reported;
  const verdict = exitVerdict(line, result, reported, testing.at(-1) === segments.at(-1));
  if (verdict === 'failed') return verdict;
  const printsOnly =
    testing.every((segment) => onlyPrints(segment, files)) ||
    announcesPrinting(output, files) ||
    (summaryIn(output) === null && testing.every(dropsAssertions)) ||
    (reported === null && testing.every(isScript) && saysNothingOfPassing(result, testing, files));
  return printsOnly ? 'empty' : verdict;
}

function exitVerdict(line: string, result: Result, reported: 'passed' | null, isLast: boolean): TestVerdict {
  // A masked exit code belongs to another command, and proves nothing either way.
  if (maskOf(line) || result.status === 'unknown') return reported ?? 'unknown';
  if (printsExitCode(line)) return reported ?? printedVerdict(result.stdout);
  if (result.status === 'ok') return 'passed';
  // In `npm test && git commit`, it may be the commit that failed.
  return reported && !isLast ? reported : 'failed';
}

function printedVerdict(stdout: string): TestVerdict {
  const code = /(\d+)$/.exec(stdout.trimEnd().slice(-20))?.[1];
  if (code === undefined) return 'unknown';
  return code === '0' ? 'passed' : 'failed';
}

const STARTS_PROGRAMS =
  /^(?:python[\d.]*|node|tsx|deno|bun|ruby|php|(?:ba|z)?sh|npm|pnpm|yarn|make|just|task|nox|hatch|rake|turbo|nx|docker|xargs|coverage|git commit|\S*\/\S+)(?: |$)/;

/** Inline code and a project's scripts may run tests. `cat` and `grep` show only what ran some other time. */
const mayStartTests = (segment: Segment, files: KnownFiles): boolean =>
  STARTS_PROGRAMS.test(bareCommand(segment)) && !onlyPrints(segment, files);

/** A summary that the command line itself spells out came from no runner. */
function withoutEchoes(output: string, line: string): string {
  if (!/pass|OK/i.test(line)) return output;
  return output.replace(/^.*(?:\d pass|OK|PASS).*$/gm, (printed) =>
    line.includes(printed.trim()) ? '' : printed,
  );
}

/** npm prints each script before it runs it, which shows its text even where the log has no package.json. */
function announcesPrinting(output: string, files: KnownFiles): boolean {
  const scripts = Array.from(
    output.matchAll(/^> (?:\S+@\S* )?[\w:-]+\n> (.+)$/gm),
    ([, script = '']) => script,
  );
  return scripts.length > 0 && scripts.every((script) => lineOnlyPrints(script, files));
}

const isScript = (segment: Segment): boolean => /\.\w+$/.test(scriptOf(bareCommand(segment))?.path ?? '');

/** A `printer` is a script that is named like a test and is known to assert nothing. */
export type Tester = 'runner' | 'script' | 'printer';

export function testerOf(line: string, files: KnownFiles): Tester {
  const testing = segmentsOf(line).filter((segment) => testArguments(segment) !== null);
  if (testing.length === 0 || !testing.every(isScript)) return 'runner';
  return testing.every((segment) => onlyPrints(segment, files)) ? 'printer' : 'script';
}

/** A script whose text is not known, and that prints values but no pass or fail, is taken for an experiment. */
function saysNothingOfPassing({ stdout }: Result, scripts: readonly Segment[], files: KnownFiles): boolean {
  const known = scripts.some(
    (script) => files.textOf(scriptOf(bareCommand(script))?.path ?? '') !== undefined,
  );
  return (
    !known && /\S/.test(stdout) && !/pass|\bok\b|success|succeed|[✓✔✅]|通过|(?:^|\W)0\s*$/i.test(stdout)
  );
}
