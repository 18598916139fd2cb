import type { EventOf } from '../core/events.ts';
import { passed, type CheckResult } from '../core/policy/contract.ts';
import type { LostTest } from '../core/policy/protection.ts';
import { failuresOf } from '../core/tools/test-results.ts';
import type { TestRun, Version } from '../core/workspace-port.ts';
import type { TestVerdict } from './warnings/test-verdict.ts';

export interface Tally {
  passed: number;
  failed: number;
  skipped: number;
  /** Failures outside any test. */
  errors: number;
}

export function tallyOf({ tests, errors }: TestRun): Tally {
  const count = (wanted: string): number => tests.filter(({ status }) => status === wanted).length;
  return {
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    errors: errors.length,
  };
}

/** One verification: enough for someone else to judge it, or to run it again. */
export interface EvidencePack {
  /** The event that it comes from. */
  seq: number;
  /** The model's own test runs are what it saw; only the harness's decide anything. */
  source: 'model' | EventOf<'checks_finished'>['purpose'];
  /** The subagent that ran it, or whose own check it is. Such a check decides nothing about the task. */
  agent?: string;
  command: string;
  hidden: boolean;
  exitCode: number | null;
  verdict: TestVerdict;
  /** `null` for a command that lists no tests. */
  tally: Tally | null;
  failing: { name: string; message: string }[];
  /** Protected tests that a check passed over. Present if there are any. */
  lostTests?: LostTest[];
  version: Version;
  log: string;
  /** The files have changed since. */
  stale: boolean;
  /** The same command has both passed and failed on this version. */
  flaky: boolean;
}

export function packOfCheck(check: CheckResult, source: EvidencePack['source'], seq: number): EvidencePack {
  const { command, hidden, exitCode, version, output: log, lostTests } = check;
  const verdict = passed(check) ? 'passed' : 'failed';
  return {
    seq,
    source,
    command,
    hidden,
    exitCode,
    verdict,
    ...testsOf(check),
    ...(lostTests && { lostTests }),
    version,
    log,
    stale: false,
    flaky: false,
  };
}

export function testsOf(run: TestRun | undefined): Pick<EvidencePack, 'tally' | 'failing'> {
  if (!run || run.tests.length + run.errors.length === 0) return { tally: null, failing: [] };
  return { tally: tallyOf(run), failing: failuresOf(run) };
}
