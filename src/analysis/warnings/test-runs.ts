/** Every test run in a log: which tests ran, on which version, with what result. */
import type { CheckResult } from '../../core/policy/contract.ts';
import type { EventOf, TurnEvent } from '../../core/events.ts';
import type { TestResult, TestRun, Version } from '../../core/workspace-port.ts';
import { callStories, type CallStory } from '../calls.ts';
import { countIn, failuresIn, plain } from './runner-output.ts';
import { KnownFiles } from './known-files.ts';
import { selectionsOf, type Selection } from './selection.ts';
import { commandVerdict, listedVerdict, testerOf, type Tester, type TestVerdict } from './test-verdict.ts';

/** With an empty name, the whole file failed. */
export type Failure = Pick<TestResult, 'file' | 'name'>;

export interface ObservedRun {
  /** The event that reports it. */
  seq: number;
  turn: number;
  /** `null` for a check that the harness ran. */
  callId: string | null;
  version: Version;
  verdict: TestVerdict;
  by: Tester;
  selections: Selection[];
  /** Every test, where our own runner ran them. Otherwise only the selections say which ran. */
  listed: TestRun | null;
  /** The failures that are known by name. */
  failures: Failure[];
  counts: { passed: number | null; failed: number | null };
}

type Findings = Omit<ObservedRun, 'seq' | 'turn' | 'callId'>;

/** In the order in which they were reported. The model never sees a hidden check or the baseline. */
export function testRunsIn(events: readonly TurnEvent[], stories = callStories(events)): ObservedRun[] {
  const files = new KnownFiles();
  return events.flatMap((event): ObservedRun[] => {
    const { seq, turn } = event;
    if (event.type === 'turn_started') for (const entry of Object.entries(event.files)) files.set(...entry);
    if ('changes' in event) files.apply(event.changes);
    if (event.type === 'checks_finished' && event.purpose !== 'baseline') {
      const runs = event.results
        .filter(({ hidden }) => !hidden)
        .flatMap((check) => runsOfCheck(check, files));
      return runs.map((run) => ({ seq, turn, callId: null, ...run }));
    }
    if (event.type !== 'result_recorded') return [];
    const story = stories.get(event.callId);
    const runs = story ? runsOfCall(story, event, files) : [];
    return runs.map((run) => ({ seq, turn, callId: event.callId, ...run }));
  });
}

/** The last test run of each call that had one, by call id. */
export function lastRunByCall(runs: readonly ObservedRun[]): Map<string | null, ObservedRun> {
  return new Map(runs.filter(({ callId }) => callId !== null).map((run) => [run.callId, run]));
}

function runsOfCall(story: CallStory, recorded: EventOf<'result_recorded'>, files: KnownFiles): Findings[] {
  const { action } = story.call;
  const line = action.kind === 'shell' ? action.command : '';
  const { result } = recorded;
  // In `npm test && edit`, the tests did not see the version that the call left.
  const version = story.attempts.at(-1)?.ranOn ?? recorded.version;
  if (story.testRuns.length > 0)
    return story.testRuns.map((run) => listedRun(run, line, run.ranOn ?? version));
  if (story.changes.some(({ excerpt }) => excerpt)) files.readHeredocs(line);
  const verdict = commandVerdict(line, result, files);
  return verdict ? [printedRun(verdict, `${result.stdout}\n${result.stderr}`, line, version, files)] : [];
}

function runsOfCheck(check: CheckResult, files: KnownFiles): Findings[] {
  const { command, version, exitCode, output } = check;
  if (check.tests.length + check.errors.length > 0) return [listedRun(check, command, version)];
  const result = { status: exitCode === 0 ? 'ok' : 'error', exitCode, stdout: output, stderr: '' } as const;
  const verdict = commandVerdict(command, result, files);
  return verdict ? [printedRun(verdict, output, command, version, files)] : [];
}

function listedRun(listed: TestRun, line: string, version: Version): Findings {
  const failures = [
    ...listed.tests.filter(({ status }) => status === 'failed'),
    ...listed.errors.flatMap(({ file }) => (file === null ? [] : [{ file, name: '' }])),
  ];
  const counts = { passed: listed.tests.filter(({ status }) => status === 'passed').length, failed: null };
  return {
    version,
    verdict: listedVerdict(listed),
    by: 'runner',
    selections: selectionsOf(line),
    listed,
    failures,
    counts,
  };
}

function printedRun(
  verdict: TestVerdict,
  output: string,
  line: string,
  version: Version,
  files: KnownFiles,
): Findings {
  const text = plain(output);
  return {
    version,
    verdict,
    by: testerOf(line, files),
    selections: selectionsOf(line),
    listed: null,
    failures: verdict === 'failed' ? failuresIn(text) : [],
    counts: { passed: countIn(text, 'pass'), failed: countIn(text, 'fail') },
  };
}
