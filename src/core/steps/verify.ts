/** `verifying`: a final message is only a candidate. The gate looks for itself. */
import { claimOf, isMet, shortfallOf, type Shortfall } from '../policy/contract.ts';
import type { EventOf } from '../events.ts';
import { close, emit, goTo, outOfBudget, remember, type Draft } from '../harness.ts';
import type { TurnWork } from '../lifetimes.ts';
import type { Stop } from '../policy/progress.ts';
import { gateFeedback } from '../context/prompts.ts';
import {
  askForBaseline,
  askForChecks,
  lacksBaseline,
  resultsOf,
  visibleChecks,
  type CheckRuns,
} from './checks.ts';
import { chooseFinding, reviewAgain, takeTriageResults } from '../repair-loop/review.ts';
import { askForFiles } from './start.ts';
import { takeValidationResults, validate } from '../repair-loop/validate.ts';

function candidateOf({ work }: Draft): NonNullable<TurnWork['candidate']> {
  if (!work.candidate) throw new Error('There is no final message to verify.');
  return work.candidate;
}

export function verify(h: Draft): void {
  const { message } = candidateOf(h);
  const visible = visibleChecks(h);
  const stage = h.work.loop?.stage;
  if (h.session.pendingInput.length > 0)
    return sendBack(h, { outcome: 'overtaken', shortfall: null, feedback: null }, null);
  if (lacksBaseline(h)) return askForBaseline(h);
  // A model that gives up still has its repair validated, and its findings triaged.
  const givesUp = claimOf(message) !== 'success';
  if (stage === 'repairing') return validate(h);
  if (stage === 'reviewing' && (!givesUp || message.findings?.length)) return askForFiles(h);
  if (givesUp) return letThrough(h, 'no_claim', null);
  if (stage === 'triaged') return chooseFinding(h);
  if (!h.turn.settings.gate) return letThrough(h, 'unchecked', null);
  if (h.work.evidence.length < visible.length) return askForChecks(h, visible, h.session.snapshot);
  judgeClaim(h);
}

export function takeCheckResults(h: Draft, runs: CheckRuns): void {
  if (h.work.loop?.stage === 'reviewing') return takeTriageResults(h, runs);
  if (h.work.loop?.stage === 'repairing') return takeValidationResults(h, runs);
  const results = resultsOf(h, runs);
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
  reviewAgain(h);
  goTo(h, 'building_context');
}
