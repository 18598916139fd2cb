/** How the harness runs a check itself: on a copy of the workspace, outside the model's sandbox. */
import type { CheckResult } from '../contract.ts';
import type { Draft } from '../harness.ts';
import { UNCONFINED } from '../permissions.ts';
import type { Fulfilment } from '../protocol.ts';
import type { Check } from '../settings.ts';
import { WORKSPACE_ROOT, type Access, type Execution, type Job, type Snapshot } from '../workspace-port.ts';
import { nextJob, TIMED_OUT } from './execute.ts';

/** Checks are outside the model's budgets, but they too must end. */
const CHECK_TIME_LIMIT = 3_600_000;

export function checkJob(check: Check, { env, now, seed }: Pick<Job, 'env' | 'now' | 'seed'>): Job {
  const place = { access: UNCONFINED, directory: WORKSPACE_ROOT, timeLimit: CHECK_TIME_LIMIT };
  return { ...place, kind: 'shell', command: check.run, env: { ...env, ...check.env }, now, seed };
}

export function checkResult({ id, run, hidden }: Check, { version }: Snapshot, ran: Execution): CheckResult {
  return {
    id,
    command: run,
    hidden,
    version,
    exitCode: ran.timedOut ? TIMED_OUT : ran.exitCode,
    output: ran.stdout + ran.stderr,
    tests: ran.testRuns.flatMap(({ tests }) => tests),
    errors: ran.testRuns.flatMap(({ errors }) => errors),
  };
}

export function askForChecks(
  h: Draft,
  checks: readonly Check[],
  snapshot: Snapshot,
  accessOf: (check: Check) => Access = () => UNCONFINED,
): void {
  const jobs = checks.map((check) => ({
    check,
    job: { ...checkJob(check, nextJob(h, UNCONFINED, CHECK_TIME_LIMIT)), access: accessOf(check) },
  }));
  h.need = { kind: 'checks', snapshot, checks: jobs };
}

export type CheckRuns = (Fulfilment & { kind: 'checks' })['runs'];

export const visibleChecks = ({ turn }: Draft): Check[] =>
  turn.contract.checks.filter(({ hidden }) => !hidden);
