/** `verifying`: a final message is only a candidate. The gate looks for itself. */
import { claimOf, isMet, shortfallOf, type CheckResult, type Shortfall } from '../contract.ts';
import type { EventOf } from '../events.ts';
import { close, emit, goTo, outOfBudget, remember, type Draft } from '../harness.ts';
import type { TurnWork } from '../lifetimes.ts';
import { UNCONFINED } from '../permissions.ts';
import type { Stop } from '../progress.ts';
import { gateFeedback } from '../prompts.ts';
import type { Fulfilment } from '../protocol.ts';
import type { Check } from '../settings.ts';
import { WORKSPACE_ROOT, type Execution, type Job, type Snapshot } from '../workspace-port.ts';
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

export function askForChecks(h: Draft, checks: readonly Check[], snapshot: Snapshot): void {
  const jobs = checks.map((check) => ({
    check,
    job: checkJob(check, nextJob(h, UNCONFINED, CHECK_TIME_LIMIT)),
  }));
  h.need = { kind: 'checks', snapshot, checks: jobs };
}

export type CheckRuns = (Fulfilment & { kind: 'checks' })['runs'];

function candidateOf({ work }: Draft): NonNullable<TurnWork['candidate']> {
  if (!work.candidate) throw new Error('There is no final message to verify.');
  return work.candidate;
}

export function verify(h: Draft): void {
  const { message } = candidateOf(h);
  const visible = h.turn.contract.checks.filter(({ hidden }) => !hidden);
  if (h.session.pendingInput.length > 0)
    return sendBack(h, { outcome: 'overtaken', shortfall: null, feedback: null }, null);
  if (claimOf(message) !== 'success') return letThrough(h, 'no_claim', null);
  if (!h.turn.settings.gate) return letThrough(h, 'unchecked', null);
  if (h.work.evidence.length < visible.length) return askForChecks(h, visible, h.session.snapshot);
  judgeClaim(h);
}

export function takeGateResults(h: Draft, runs: CheckRuns): void {
  const results = runs.map(({ check, execution }) => checkResult(check, h.session.snapshot, execution));
  h.work.evidence = results;
  emit(h, 'harness', { type: 'checks_finished', purpose: 'gate', results });
}

function judgeClaim(h: Draft): void {
  const { work, turn } = h;
  const { message, revisable } = candidateOf(h);
  const { version } = h.session.snapshot;
  const shortfall = shortfallOf(turn, { checks: work.evidence, changes: work.changes, message });
  if (isMet(shortfall)) return letThrough(h, 'accepted', shortfall);
  if (!revisable) return letThrough(h, 'stands', shortfall);

  const feedback = gateFeedback(turn.task, version, work.evidence, shortfall);
  remember(h, { kind: 'feedback', text: feedback });
  work.refusedOn = [...work.refusedOn, version];
  const times = work.refusedOn.filter((refused) => refused === version).length;
  const stuck = times >= turn.budgets.repeats;
  sendBack(
    h,
    { outcome: 'refused', shortfall, feedback },
    stuck ? { reason: 'no_progress', rule: 'same_refusal', times } : null,
  );
}

type Judgement = Pick<EventOf<'claim_judged'>, 'outcome' | 'shortfall' | 'feedback'>;

function letThrough(h: Draft, outcome: Judgement['outcome'], shortfall: Shortfall | null): void {
  emit(h, 'harness', { type: 'claim_judged', outcome, shortfall, feedback: null, stop: null });
  close(h, { turn: 'completed', message: candidateOf(h).message });
}

function sendBack(h: Draft, judgement: Judgement, stuck: Stop | null): void {
  const stop = stuck ?? outOfBudget(h, 'request');
  emit(h, 'harness', { type: 'claim_judged', ...judgement, stop });
  h.work.candidate = null;
  if (stop) return close(h, { turn: 'failed', stop });
  // The next claim is checked afresh, even on the same version: a check may be flaky.
  h.work.evidence = [];
  goTo(h, 'building_context');
}
