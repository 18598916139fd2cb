/** The repair loop from a repair to the next review. The model has no say in it. */
import { claimOf, movementOf, passed, type CheckResult, type Movement } from '../policy/contract.ts';
import { emit, outOfBudget, remember, type Draft } from '../harness.ts';
import { familyOf, liveChecks, recheck, resultFor, type Finding } from './findings.ts';
import { stopAfterRound, type Layer, type RoundOutcome, type Validator } from './state.ts';
import { reviewPrompt, validationFeedback } from './prompts.ts';
import { failuresOf, withoutTimesAndIds } from '../tools/test-results.ts';
import { askForChecks, resultsOf, type CheckRuns } from '../steps/checks.ts';
import {
  askForLoopChecks,
  failuresIn,
  findingsOf,
  keepFindings,
  loopOf,
  nextPhase,
  stopLoop,
} from './review.ts';
import { askForSafeVersion, editsIn, outsideWindow, rollBack, windowOf } from './window.ts';

function familyInWindow(h: Draft): Finding[] {
  const findings = findingsOf(h);
  return findings.filter(({ id }) => id === windowOf(h).finding).flatMap((root) => familyOf(root, findings));
}

/** The case that was reported, the cases beside it, and a check of another kind. */
function layersOf(h: Draft): Record<Layer, string[]> {
  const { policy } = loopOf(h);
  const family = familyInWindow(h);
  const applying = (validators: readonly Validator[]): string[] =>
    validators
      .filter((validator) => family.some(({ id }) => validator.for?.includes(id) ?? true))
      .map(({ run }) => run);
  return {
    original: [...new Set(family.flatMap(({ check }) => check ?? []))],
    neighbours: applying(policy.neighbours),
    independent: applying(policy.independent),
  };
}

const commandsOfLayers = (h: Draft): string[] => [...new Set(Object.values(layersOf(h)).flat())];

export function validate(h: Draft): void {
  if (windowOf(h).toKeep.length > 0) return askForSafeVersion(h);
  // Work outside the window is not tested at all: passing would not make it allowed.
  if (outsideWindow(h).length > 0) return askForChecks(h, [], h.session.snapshot);
  askForLoopChecks(h, [...commandsOfLayers(h), ...liveChecks(findingsOf(h))]);
}

export function takeValidationResults(h: Draft, runs: CheckRuns): void {
  const results = resultsOf(h, runs);
  if (results.length > 0) emit(h, 'harness', { type: 'checks_finished', purpose: 'validation', results });
  const judged = judgeRepair(h, results);
  const failures = recordRound(h, judged, results);
  if (judged.rolledBack) rollBack(h);
  closeWindow(h, judged, failures);
  reviewOrStop(h);
}

interface JudgedRepair extends Movement {
  round: number;
  finding: string;
  outcome: RoundOutcome;
  rolledBack: boolean;
  /** All three layers pass, whatever else the repair did. */
  mended: boolean;
  outside: string[];
  /** The results of the three layers. */
  layered: CheckResult[];
}

function judgeRepair(h: Draft, results: readonly CheckResult[]): JudgedRepair {
  const { baseline, policy } = loopOf(h);
  const layered = commandsOfLayers(h).flatMap((command) => resultFor(results, command) ?? []);
  const outside = outsideWindow(h);
  const movement = movementOf(baseline, results);
  // Where no check can tell, a window in which nothing changed has mended nothing.
  const shown = layersOf(h).original.length > 0 || editsIn(h).some(({ versioned }) => versioned);
  const mended = shown && layered.every(passed);
  const outcome = outcomeOf(outside, movement.broken, mended);
  const rolledBack = outcome === 'out_of_window' || (outcome === 'regressed' && policy.rollback);
  const round = h.session.loop?.rounds ?? 0;
  return { round, finding: windowOf(h).finding, outcome, rolledBack, mended, outside, layered, ...movement };
}

function outcomeOf(outside: readonly string[], broken: readonly string[], mended: boolean): RoundOutcome {
  if (outside.length > 0) return 'out_of_window';
  if (broken.length > 0) return 'regressed';
  return mended ? 'fixed' : 'unfixed';
}

/** Brings the findings up to date, logs the round, and returns the failures that remain. */
function recordRound(h: Draft, judged: JudgedRepair, results: readonly CheckResult[]): string[] {
  const { round, finding, outcome, rolledBack, outside, broken } = judged;
  const exitCodes = (commands: string[]): { command: string; exitCode: number | null }[] =>
    commands.map((command) => ({ command, exitCode: resultFor(results, command)?.exitCode ?? null }));
  const { original, neighbours, independent } = layersOf(h);
  const layers = {
    original: exitCodes(original),
    neighbours: exitCodes(neighbours),
    independent: exitCodes(independent),
  };
  if (!rolledBack) keepFindings(h, findingsAfter(h, judged, results));
  const failures = rolledBack ? [...loopOf(h).failures] : failuresIn(h, results);
  const facts = { layers, edits: [...editsIn(h)], outside, broken, failures, findings: findingsOf(h) };
  emit(h, 'harness', { type: 'round_validated', round, finding, outcome, rolledBack, ...facts });
  return failures;
}

/** A repair that is kept may also have mended another finding, or brought an old one back. */
function findingsAfter(h: Draft, { mended }: JudgedRepair, results: readonly CheckResult[]): Finding[] {
  const family = familyInWindow(h);
  return findingsOf(h).map((finding) => {
    if (family.includes(finding)) return mended ? { ...finding, status: 'fixed' } : finding;
    const { status, check } = finding;
    return status === 'open' || status === 'fixed' ? recheck(finding, resultFor(results, check)) : finding;
  });
}

/** Leaves a trace for the stop rules, and tells the model what went wrong. */
function closeWindow(h: Draft, judged: JudgedRepair, failures: readonly string[]): void {
  const loop = loopOf(h);
  const { round, finding, outcome, outside, fixed, broken, layered } = judged;
  const signature =
    outcome === 'fixed' ? null : JSON.stringify([finding, outside, broken, layered.map(howItFailed)]);
  const trace = { round, finding, fixed, broken, signature, shrank: failures.length < loop.failures.length };
  h.work.loop = { ...loop, stage: 'reviewing', window: null, traces: [...loop.traces, trace] };
  if (outcome !== 'fixed')
    remember(h, {
      kind: 'feedback',
      text: validationFeedback(judged, { outside, broken, results: layered }),
    });
}

function howItFailed(result: CheckResult): unknown {
  return result.tests.length > 0
    ? failuresOf(result)
    : withoutTimesAndIds(`${result.exitCode} ${result.output}`);
}

function reviewOrStop(h: Draft): void {
  // The model has given up, so there is nobody to ask for a review: its message closes the turn.
  if (h.work.candidate && claimOf(h.work.candidate.message) !== 'success') return;
  const stop = stopAfterRound(loopOf(h).traces, h.turn.budgets.repeats) ?? outOfBudget(h, 'request');
  if (stop) stopLoop(h, stop);
  else nextPhase(h, reviewPrompt(findingsOf(h)));
}
