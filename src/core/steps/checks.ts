/** How the harness runs a check itself: on a copy of the workspace, outside the model's sandbox. */
import type { Check } from '../config/settings.ts';
import type { Turn } from '../lifetimes.ts';
import { UNCONFINED } from '../policy/access.ts';
import type { CheckResult } from '../policy/contract.ts';
import { lostTests, protectedBy, type LostTest } from '../policy/protection.ts';
import { isNamedAsTest } from '../policy/test-files.ts';
import type { CheckRuns } from '../protocol.ts';
import { ranPython } from '../tools/test-results.ts';
import {
  exitCodeOf,
  sentBy,
  WORKSPACE_ROOT,
  type Access,
  type Execution,
  type Job,
  type Snapshot,
} from '../workspace-port.ts';
import { nextJob } from './jobs.ts';
import { logLeaks } from './leaks.ts';
import { ask, askWorkspace, pause, type Steps } from './waiting.ts';

/** Checks are outside the model's budgets, but they too must end. */
const CHECK_TIME_LIMIT = 3_600_000;

export function checkJob(check: Check, { env, now, seed }: Pick<Job, 'env' | 'now' | 'seed'>): Job {
  const place = { access: UNCONFINED, directory: WORKSPACE_ROOT, timeLimit: CHECK_TIME_LIMIT };
  return { ...place, kind: 'shell', command: check.run, env: { ...env, ...check.env }, now, seed };
}

export function checkResult({ id, run, hidden }: Check, { version }: Snapshot, ran: Execution): CheckResult {
  const scripts = ran.scripts?.filter(({ file }) => isNamedAsTest(file, true)) ?? [];
  return {
    id,
    command: run,
    hidden,
    version,
    exitCode: exitCodeOf(ran),
    output: ran.stdout + ran.stderr,
    tests: ran.testRuns.flatMap(({ tests }) => tests),
    errors: ran.testRuns.flatMap(({ errors }) => errors),
    ...(scripts.length > 0 && { scripts }),
    ...sentBy(ran),
  };
}

export function* runChecks(
  turn: Turn,
  checks: readonly Check[],
  accessOf: (check: Check) => Access = () => UNCONFINED,
): Steps<CheckRuns> {
  const jobs = checks.map((check) => ({
    check,
    job: { ...checkJob(check, nextJob(turn, UNCONFINED, CHECK_TIME_LIMIT)), access: accessOf(check) },
  }));
  const { runs } = yield* askWorkspace(turn, { kind: 'checks', checks: jobs });
  logLeaksOf(turn, runs, 'check');
  return runs;
}

function logLeaksOf(turn: Turn, runs: CheckRuns, kind: 'check' | 'baseline'): void {
  for (const { check, execution } of runs) logLeaks(turn, execution, { kind, command: check.run });
}

/** The results of the checks that have just run on the work, each held against its own baseline. */
export function resultsOf({ session, contract, work }: Turn, runs: CheckRuns): CheckResult[] {
  const isProtected = protectedBy(contract, work.withPython);
  return runs.map(({ check, execution }) => {
    const result = checkResult(check, session.snapshot, execution);
    const start = work.baseline?.find(({ id, hidden }) => id === check.id && hidden === check.hidden);
    const lost = (start ? lostTests(start, result, isProtected) : []).filter((test) => isNews(test, result));
    const created = new Set(work.changes.filter(({ before }) => before === null).map(({ path }) => path));
    const rewrote = rewrittenIn(execution).filter((path) => isProtected(path) && !created.has(path));
    return { ...result, ...(lost.length > 0 && { lostTests: lost }), ...(rewrote.length > 0 && { rewrote }) };
  });
}

/** Whether a lost test says more than the check's own result does. */
function isNews({ name, status }: LostTest, result: CheckResult): boolean {
  // A failure that the exit code shows adds nothing. A hidden check stands for CI, so only its exit code counts.
  if (status === 'failed') return result.exitCode === 0 && !result.hidden;
  if (result.exitCode === 0 || !/\.py(?: > |$)/.test(name)) return true;
  // pytest runs nothing once a file fails to load, and with `-x` nothing after a failure.
  return status === 'missing'
    ? result.errors.every(({ file }) => file === null)
    : !/stopping after \d+ failures/.test(result.output);
}

function rewrittenIn({ changes, putBack = [] }: Execution): string[] {
  const changed = changes.filter(({ before, versioned }) => versioned && before !== null);
  return [...changed.map(({ path }) => path), ...putBack];
}

/** The baseline is the contract's checks on the turn's starting files. It runs once, before any other check. */
export function* runBaseline(turn: Turn): Steps {
  const { contract, settings, start, session, work } = turn;
  if (work.baseline || contract.checks.length === 0) return;
  // It takes no seed from the turn, so whether and when it runs changes no other result.
  const setting = {
    env: work.withPython ? collectingAll(settings.env) : settings.env,
    now: session.clock,
    seed: session.counts.executions,
  };
  const checks = contract.checks.map((check) => ({ check, job: checkJob(check, setting) }));
  const { runs } = yield* ask(turn, { kind: 'checks', snapshot: start, checks });
  logLeaksOf(turn, runs, 'baseline');
  work.baseline = runs.map(({ check, execution }) => checkResult(check, start, execution));
  // A check can start Python in ways that its text does not show.
  work.withPython ||= work.baseline.some(ranPython);
  yield* pause(turn);
}

/** A test file often cannot load until the task is done. pytest would then run no other file either. */
const collectingAll = (env: Job['env']): Job['env'] => ({
  ...env,
  PYTEST_ADDOPTS: `${env.PYTEST_ADDOPTS ?? ''} --continue-on-collection-errors`.trim(),
});

export const visibleChecks = ({ contract }: Turn): Check[] => contract.checks.filter(({ hidden }) => !hidden);
