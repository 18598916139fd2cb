import { runsTests } from '../../core/test-commands.ts';
import { failuresOf } from '../../core/test-results.ts';
import type { CallStory } from '../calls.ts';
import { maskOf, printsExitCode } from './masking.ts';

const COLOUR = /\u001B\[[\d;]*m/g;

/** The closing lines of Vitest, Jest, pytest, unittest, go, cargo, make and TAP. */
const REPORTS_FAILURE = [
  /^[ \t]*(?:Tests?|Test Files|Test Suites):?\s+.*\b[1-9]\d* failed\b/m,
  /^[ \t]*Errors\s+[1-9]\d* errors?\b/m,
  /^[= \t]*(?:\d+ \w+, )*[1-9]\d* (?:failed|failing|errors?)(?:,| in |\s*$)/m,
  /^FAIL(?:ED)?(?:[ \t:]|$)/m,
  /^(?:--- FAIL:|test result: FAILED|not ok \d|# fail [1-9]|AssertionError\b)/m,
  /^make(?:\[\d+\])?: \*\*\* .*Error \d+/m,
];
const REPORTS_SUCCESS = [
  /\b[1-9]\d* pass(?:ed|ing)\b/,
  /^(?:OK(?: \(.*\))?|PASS\b.*|ok\s+\S+.*|test result: ok\..*)$/m,
];

export function outputVerdict(output: string): 'passed' | 'failed' | null {
  const plain = output.replace(COLOUR, '').replaceAll('\r', '');
  if (REPORTS_FAILURE.some((pattern) => pattern.test(plain))) return 'failed';
  return REPORTS_SUCCESS.some((pattern) => pattern.test(plain)) ? 'passed' : null;
}

export type TestVerdict = 'passed' | 'failed' | 'unknown';

/** How the tests that a call ran went, or `null` if it ran none. */
export function testVerdictOf({ call, result, testRuns }: CallStory): TestVerdict | null {
  const run = testRuns.at(-1);
  if (run) return failuresOf(run).length > 0 ? 'failed' : 'passed';
  if (call.action.kind !== 'shell' || !result || !runsTests(call.action.command)) return null;
  if (result.status === 'timeout') return 'failed';
  if (result.exitCode === null && !['ok', 'error', 'unknown'].includes(result.status)) return null;

  const { command } = call.action;
  const reported = outputVerdict(`${result.stdout}\n${result.stderr}`);
  if (reported === 'failed') return 'failed';
  // A masked exit code belongs to another command, and proves nothing either way.
  if (maskOf(command) || result.status === 'unknown') return reported ?? 'unknown';
  if (printsExitCode(command)) return reported ?? printedVerdict(result.stdout);
  return result.status === 'ok' ? 'passed' : 'failed';
}

function printedVerdict(stdout: string): TestVerdict {
  const code = /(\d+)$/.exec(stdout.trimEnd().slice(-20))?.[1];
  if (code === undefined) return 'unknown';
  return code === '0' ? 'passed' : 'failed';
}
