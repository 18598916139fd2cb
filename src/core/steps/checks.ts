/** How the harness runs a check itself: on a copy of the workspace, outside the model's sandbox. */
import type { CheckResult } from '../policy/contract.ts';
import type { Draft } from '../harness.ts';
import { UNCONFINED } from '../policy/permissions.ts';
import { isNamedAsTest, lostTests, protectedBy } from '../policy/protection.ts';
import type { Fulfilment } from '../protocol.ts';
import type { Check } from '../config/settings.ts';
import { WORKSPACE_ROOT, type Access, type Execution, type Job, type Snapshot } from '../workspace-port.ts';
import { nextJob, TIMED_OUT } from './execute.ts';

/** Checks are outside the model's budgets, but they too must end. */
const CHECK_TIME_LIMIT = 3_600_000;

export function checkJob(check: Check, { env, now, seed }: Pick<Job, 'env' | 'now' | 'seed'>): Job {
  const place = { access: UNCONFINED, directory: WORKSPACE_ROOT, timeLimit: CHECK_TIME_LIMIT };
  return { ...place, kind: 'shell', command: check.run, env: { ...env, ...check.env }, now, seed };
}

export function checkResult({ id, run, hidden }: Check, { version }: Snapshot, ran: Execution): CheckResult {
  const scripts = ran.scripts?.filter(({ file }) => isNamedAsTest(file)) ?? [];
  return {
    id,
    command: run,
    hidden,
    version,
    exitCode: ran.timedOut ? TIMED_OUT : ran.exitCode,
    output: ran.stdout + ran.stderr,
    tests: ran.testRuns.flatMap(({ tests }) => tests),
    errors: ran.testRuns.flatMap(({ errors }) => errors),
    ...(scripts.length > 0 && { scripts }),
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

/** The results of the checks that have just run on the work, each held against its own baseline. */
export function resultsOf({ session, turn, work }: Draft, runs: CheckRuns): CheckResult[] {
  const isProtected = protectedBy(turn.contract);
  return runs.map(({ check, execution }) => {
    const result = checkResult(check, session.snapshot, execution);
    const start = work.baseline?.find(({ id, hidden }) => id === check.id && hidden === check.hidden);
    // A failure that the exit code shows is no news. A hidden check stands for CI, which may forgive one.
    const hidesFailures = result.exitCode === 0 && !check.hidden;
    const lost = (start ? lostTests(start, result, isProtected) : []).filter(
      ({ status }) => status !== 'failed' || hidesFailures,
    );
    const created = new Set(work.changes.filter(({ before }) => before === null).map(({ path }) => path));
    const rewrote = rewrittenIn(execution).filter((path) => isProtected(path) && !created.has(path));
    return { ...result, ...(lost.length > 0 && { lostTests: lost }), ...(rewrote.length > 0 && { rewrote }) };
  });
}

function rewrittenIn({ changes, putBack = [] }: Execution): string[] {
  const changed = changes.filter(({ before, versioned }) => versioned && before !== null);
  return [...changed.map(({ path }) => path), ...putBack];
}

/** The baseline is the contract's checks on the turn's starting files. It runs once, before any other check. */
export const lacksBaseline = ({ turn, work }: Draft): boolean =>
  work.baseline === null && turn.contract.checks.length > 0;

export function askForBaseline(h: Draft): void {
  const { contract, settings, start } = h.turn;
  // It takes no seed from the turn, so whether and when it runs changes no other result.
  const setting = { env: settings.env, now: h.session.clock, seed: h.session.counts.executions };
  const checks = contract.checks.map((check) => ({ check, job: checkJob(check, setting) }));
  h.need = { kind: 'checks', snapshot: start, checks };
}

export function takeBaseline(h: Draft, runs: CheckRuns): void {
  h.work.baseline = runs.map(({ check, execution }) => checkResult(check, h.turn.start, execution));
}

export const visibleChecks = ({ turn }: Draft): Check[] =>
  turn.contract.checks.filter(({ hidden }) => !hidden);
