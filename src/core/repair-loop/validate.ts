/** After a repair: the harness tests it, and keeps it or undoes it. The model has no say. */
import type { Turn } from '../lifetimes.ts';
import { movementOf, passed, type CheckResult, type Movement } from '../policy/contract.ts';
import type { CheckRuns } from '../protocol.ts';
import { resultsOf, runChecks } from '../steps/checks.ts';
import { addToHistory, emit } from '../steps/turn-state.ts';
import type { Steps } from '../steps/waiting.ts';
import { failuresOf, withoutTimesAndIds } from '../tools/test-results.ts';
import { unlessEdited } from './edits.ts';
import { familyOf, liveChecks, recheck, resultFor, type Finding } from './findings.ts';
import { REVIEW } from './phases.ts';
import { validationFeedback } from './prompts.ts';
import { findingsOf, keepFindings, roundOf } from './record.ts';
import type { Layer, Loop, RepairWindow, RoundOutcome, Validator } from './state.ts';
import { failuresIn, runLoopChecks } from './triage.ts';
import { editsIn, outsideWindow, rollBack, setAsideUserEdits } from './window.ts';

/** A repair that the model says it has finished. */
interface Repair {
  window: RepairWindow;
  /** The root cause, and the findings merged into it. */
  family: Finding[];
  /** The commands for the case that was reported, for the cases beside it, and of another kind. */
  layers: Record<Layer, string[]>;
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

export function* validate(turn: Turn, loop: Loop, window: RepairWindow): Steps<null> {
  const repair = repairIn(turn, loop, window);
  let runs;
  // A person's edit changes what there is to test, so the validation is planned again.
  do runs = yield* unlessEdited(turn, testRepair(turn, loop, repair));
  while (runs === 'edited');

  const results = resultsOf(turn, runs);
  if (results.length > 0) emit(turn, 'harness', { type: 'checks_finished', purpose: 'validation', results });
  const judged = judgeRepair(turn, loop, repair, results);
  if (!judged.rolledBack) keepFindings(turn, findingsAfter(turn, repair, judged, results));
  const failures = judged.rolledBack ? [...loop.failures] : failuresIn(turn, results);
  logRound(turn, repair, judged, { results, failures });
  if (judged.rolledBack) rollBack(turn, window);
  closeWindow(turn, loop, judged, failures);
  return null;
}

function repairIn(turn: Turn, { policy }: Loop, window: RepairWindow): Repair {
  const findings = findingsOf(turn);
  const family = findings
    .filter(({ id }) => id === window.finding)
    .flatMap((root) => familyOf(root, findings));
  const applying = (validators: readonly Validator[]): string[] =>
    validators
      .filter((validator) => family.some(({ id }) => validator.for?.includes(id) ?? true))
      .map(({ run }) => run);
  const layers = {
    original: [...new Set(family.flatMap(({ check }) => check ?? []))],
    neighbours: applying(policy.neighbours),
    independent: applying(policy.independent),
  };
  return { window, family, layers };
}

const commandsOf = ({ layers }: Repair): string[] => [...new Set(Object.values(layers).flat())];

function* testRepair(turn: Turn, loop: Loop, repair: Repair): Steps<CheckRuns> {
  yield* setAsideUserEdits(turn, repair.window);
  // Work outside the window is not tested at all: passing would not make it allowed.
  if (outsideWindow(turn, loop, repair.window).length > 0) return yield* runChecks(turn, []);
  return yield* runLoopChecks(turn, loop, [...commandsOf(repair), ...liveChecks(findingsOf(turn))]);
}

function judgeRepair(turn: Turn, loop: Loop, repair: Repair, results: readonly CheckResult[]): JudgedRepair {
  const { window, layers } = repair;
  const layered = commandsOf(repair).flatMap((command) => resultFor(results, command) ?? []);
  const outside = outsideWindow(turn, loop, window);
  const movement = movementOf(loop.baseline, results);
  // Where no check can tell, a window in which nothing changed has mended nothing.
  const changed = editsIn(window, turn.work.changes).some(({ versioned }) => versioned);
  const mended = (layers.original.length > 0 || changed) && layered.every(passed);
  const outcome = outcomeOf(outside, movement.broken, mended);
  const rolledBack = outcome === 'out_of_window' || (outcome === 'regressed' && loop.policy.rollback);
  const round = roundOf(turn);
  return { round, finding: window.finding, outcome, rolledBack, mended, outside, layered, ...movement };
}

function outcomeOf(outside: readonly string[], broken: readonly string[], mended: boolean): RoundOutcome {
  if (outside.length > 0) return 'out_of_window';
  if (broken.length > 0) return 'regressed';
  return mended ? 'fixed' : 'unfixed';
}

/** A repair that is kept may also have mended another finding, or brought an old one back. */
function findingsAfter(
  turn: Turn,
  { family }: Repair,
  { mended }: JudgedRepair,
  results: readonly CheckResult[],
): Finding[] {
  return findingsOf(turn).map((finding) => {
    if (family.includes(finding)) return mended ? { ...finding, status: 'fixed' } : finding;
    const { status, check } = finding;
    return status === 'open' || status === 'fixed' ? recheck(finding, resultFor(results, check)) : finding;
  });
}

function logRound(
  turn: Turn,
  repair: Repair,
  { round, finding, outcome, rolledBack, outside, broken }: JudgedRepair,
  { results, failures }: { results: readonly CheckResult[]; failures: string[] },
): void {
  const exitCodes = (layer: Layer): { command: string; exitCode: number | null }[] =>
    repair.layers[layer].map((command) => ({
      command,
      exitCode: resultFor(results, command)?.exitCode ?? null,
    }));
  const layers = {
    original: exitCodes('original'),
    neighbours: exitCodes('neighbours'),
    independent: exitCodes('independent'),
  };
  const edits = [...editsIn(repair.window, turn.work.changes)];
  const facts = { layers, edits, outside, broken, failures, findings: findingsOf(turn) };
  emit(turn, 'harness', { type: 'round_validated', round, finding, outcome, rolledBack, ...facts });
}

/** Nothing can be written from here on. The stop rules get the round, and the model is told what went wrong. */
function closeWindow(turn: Turn, loop: Loop, judged: JudgedRepair, failures: readonly string[]): void {
  const { round, finding, outcome, outside, fixed, broken, layered } = judged;
  const signature =
    outcome === 'fixed' ? null : JSON.stringify([finding, outside, broken, layered.map(howItFailed)]);
  const shrank = failures.length < loop.failures.length;
  loop.rounds = [...loop.rounds, { round, fixed, broken, signature, shrank }];
  turn.phase = REVIEW;
  if (outcome === 'fixed') return;
  const feedback = validationFeedback(judged, { outside, broken, results: layered });
  addToHistory(turn, { kind: 'feedback', text: feedback });
}

function howItFailed(result: CheckResult): unknown {
  return result.tests.length > 0
    ? failuresOf(result)
    : withoutTimesAndIds(`${result.exitCode} ${result.output}`);
}
