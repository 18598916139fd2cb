import { bareCommand, segmentsOf } from './command-line.ts';
import { runsTests } from './test-commands.ts';
import type { Execution, ScriptRun, TestResult, TestRun } from '../workspace-port.ts';

/** Removes what differs between two runs of the same thing. */
export function withoutTimesAndIds(output: string): string {
  return withoutStamps(output).replace(/\b\d+(?:\.\d+)? ?(?:ms|s|sec|seconds)\b/g, '<duration>');
}

function withoutStamps(output: string): string {
  return output
    .replace(/\b[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\b/gi, '<id>')
    .replace(/\b((?:request|trace|run|job|session)[-_ ]?id|pid)["':= ]+[\w-]+/gi, '$1 <id>')
    .replace(/ at 0x[\da-f]+>/g, ' at <address>>')
    .replace(/\/tmp\/tmp\.\w+/g, '<temporary>')
    .replace(/(?:\d{4}-\d\d-\d\d[T ])?\d\d:\d\d:\d\d(?:[.,]\d+)?Z?/g, '<time>')
    .replace(/\b1[78]\d{8}(?:\d{3})?\b/g, '<time>');
}

export const fullName = ({ file, name }: Pick<TestResult, 'file' | 'name'>): string => `${file} > ${name}`;

/** Whether the results come from Python's tests or programs. */
export const ranPython = ({
  tests,
  errors,
  scripts = [],
}: TestRun & { scripts?: readonly ScriptRun[] }): boolean =>
  [...tests, ...errors, ...scripts].some(({ file }) => file?.endsWith('.py'));

/** One test run, reduced to what the stop rules compare. */
export interface TestOutcome {
  /** Which tests were run. Two runs of different tests say nothing about each other. */
  suite: string;
  failing: { name: string; message: string }[];
}

/** What a command showed about the tests, or `null` if it ran none. */
export function testOutcomeOf(
  command: string,
  execution: Pick<Execution, 'testRuns' | 'exitCode' | 'stdout' | 'stderr'>,
  checkCommands: readonly string[],
): TestOutcome | null {
  const run = execution.testRuns.at(-1);
  if (run)
    return { suite: [...new Set(run.tests.map(({ file }) => file))].join('\n'), failing: failuresOf(run) };
  if (!checkCommands.includes(command.trim()) && !runsTests(command)) return null;
  // A plain script has no list of tests, so its output stands for the failure.
  const output = withoutTimesAndIds(execution.stdout + execution.stderr);
  return { suite: command, failing: execution.exitCode === 0 ? [] : [{ name: output, message: '' }] };
}

const LINES_KEPT = 200;
const PROGRAM = /^(?:(?:node|tsx) |python3?(?: -\w+)*? (?:-c |-m (?!pytest|unittest)|-(?: |$)))/;
/** A frame of Python's traceback, with the lines of source under it. */
const PYTHON_FRAME = /^ +File ".*", line \d+.*(?:\n {4}.*)*/gm;

/** The lines that the project's own code printed, under the test runner or as a program by itself. */
export function printedBy(
  command: string,
  { testRuns, scripts = [], stdout, stderr }: Pick<Execution, 'testRuns' | 'scripts' | 'stdout' | 'stderr'>,
): string[] {
  const runsProgram =
    scripts.some(({ file }) => file.endsWith('.py')) ||
    segmentsOf(command).some((segment) => PROGRAM.test(bareCommand(segment)));
  const printed =
    testRuns.length > 0 ? testRuns.map((run) => run.printed ?? '') : runsProgram ? [stdout, stderr] : [];
  // The lines of a stack trace change with every edit, and say nothing new.
  const lines = withoutTimesAndIds(printed.join('\n'))
    .replace(PYTHON_FRAME, '')
    .split('\n')
    .filter((line) => !/^\s*$|^\s+at |^\S+:\d+$/.test(line));
  return [...new Set(lines)].slice(-LINES_KEPT);
}

export function failuresOf({ tests, errors }: TestRun): TestOutcome['failing'] {
  return [
    ...tests.filter(({ status }) => status === 'failed').map((test) => ({ ...test, name: fullName(test) })),
    ...errors.map(({ file, message }) => ({ name: file ?? '', message })),
  ].map(({ name, message }) => ({ name, message: withoutStamps(message) }));
}
