/** The repair loop from a repair to the next review. The model has no say in it. */
import { mergeChanges, reversed } from '../changes.ts';
import { movementOf, passed, violationsOf, type CheckResult } from '../contract.ts';
import { emit, outOfBudget, remember, type Draft } from '../harness.ts';
import { familyOf, liveChecks, openFailures, recheck, resultFor, withFinding } from '../rounds/findings.ts';
import {
  stopAfterRound,
  type Layer,
  type RepairWindow,
  type RoundOutcome,
  type Validator,
} from '../rounds/loop.ts';
import { reviewPrompt, validationFeedback } from '../rounds/round-prompts.ts';
import { failuresOf, withoutTimesAndIds } from '../test-results.ts';
import type { FileChange } from '../workspace-port.ts';
import { askForChecks, checkResult, visibleChecks, type CheckRuns } from './checks.ts';
import { checksFor, findingsOf, keepFindings, loopOf, nextPhase, stopLoop } from './review.ts';

function windowOf(h: Draft): RepairWindow {
  const { window } = loopOf(h);
  if (!window) throw new Error('No repair window is open.');
  return window;
}

const editsIn = (h: Draft): readonly FileChange[] =>
  mergeChanges(reversed(windowOf(h).changesBefore), h.work.changes);

function outsideWindow(h: Draft): string[] {
  return violationsOf({ scope: windowOf(h).files, protect: [] }, editsIn(h)).map(({ path }) => path);
}

/** The case that was reported, the cases beside it, and a check of another kind. */
function layersOf(h: Draft): Record<Layer, string[]> {
  const { policy } = loopOf(h);
  const findings = findingsOf(h);
  const family = findings
    .filter(({ id }) => id === windowOf(h).finding)
    .flatMap((root) => familyOf(root, findings));
  const applying = (validators: readonly Validator[]): string[] =>
    validators
      .filter((validator) => family.some(({ id }) => validator.for?.includes(id) ?? true))
      .map(({ run }) => run);
  return {
    original: family.flatMap(({ check }) => check ?? []),
    neighbours: applying(policy.neighbours),
    independent: applying(policy.independent),
  };
}

export function validate(h: Draft): void {
  // Work outside the window is not tested at all: passing would not make it allowed.
  const commands = [...Object.values(layersOf(h)).flat(), ...liveChecks(findingsOf(h))];
  askForChecks(h, outsideWindow(h).length > 0 ? [] : checksFor(h, commands), h.session.snapshot);
}

function outcomeOf(
  outside: readonly string[],
  broken: readonly string[],
  layers: readonly CheckResult[],
): RoundOutcome {
  if (outside.length > 0) return 'out_of_window';
  if (broken.length > 0) return 'regressed';
  return layers.every(passed) ? 'fixed' : 'unfixed';
}

export function takeValidationResults(h: Draft, runs: CheckRuns): void {
  const { session, work, turn } = h;
  const loop = loopOf(h);
  const { finding } = windowOf(h);
  const round = session.loop?.rounds ?? 0;
  const results = runs.map(({ check, execution }) => checkResult(check, session.snapshot, execution));
  const layers = layersOf(h);
  const layered = [...new Set(Object.values(layers).flat())].flatMap(
    (command) => resultFor(results, command) ?? [],
  );
  const edits = editsIn(h);
  const outside = outsideWindow(h);
  const movement = movementOf(loop.baseline, results);
  const { broken } = movement;
  // Where no check can tell, a window in which nothing changed has mended nothing.
  const outcome =
    edits.length === 0 && layers.original.length === 0 ? 'unfixed' : outcomeOf(outside, broken, layered);
  const rolledBack = outcome === 'out_of_window' || (outcome === 'regressed' && loop.policy.rollback);

  if (!rolledBack) {
    const mended = outcome !== 'unfixed' && layered.every(passed);
    const findings = mended ? withFinding(findingsOf(h), finding, { status: 'fixed' }) : findingsOf(h);
    const retest = findings.map((each) =>
      each.status === 'fixed' || each.status === 'open' || (mended && each.status === 'merged')
        ? recheck(each, resultFor(results, each.check))
        : each,
    );
    keepFindings(h, retest);
  }
  const findings = findingsOf(h);
  const failures = rolledBack
    ? [...loop.failures]
    : openFailures(results.slice(0, visibleChecks(h).length), findings, results);
  if (results.length > 0) emit(h, 'harness', { type: 'checks_finished', purpose: 'validation', results });
  const exitCodes = (commands: string[]): { command: string; exitCode: number | null }[] =>
    commands.map((command) => ({ command, exitCode: resultFor(results, command)?.exitCode ?? null }));
  emit(h, 'harness', {
    type: 'round_validated',
    round,
    finding,
    outcome,
    rolledBack,
    layers: {
      original: exitCodes(layers.original),
      neighbours: exitCodes(layers.neighbours),
      independent: exitCodes(layers.independent),
    },
    edits: [...edits],
    outside,
    broken,
    failures,
    findings,
  });
  if (rolledBack) rollBack(h);

  const signature =
    outcome === 'fixed' ? null : JSON.stringify([finding, outside, broken, layered.map(howItFailed)]);
  const traces = [
    ...loop.traces,
    { round, finding, ...movement, signature, shrank: failures.length < loop.failures.length },
  ];
  work.loop = { ...loop, stage: 'reviewing', window: null, traces };
  if (outcome !== 'fixed') {
    const text = validationFeedback({ finding, outcome, rolledBack }, { outside, broken, results: layered });
    remember(h, { kind: 'feedback', text });
  }
  const stop = stopAfterRound(traces, turn.budgets.repeats) ?? outOfBudget(h, 'request');
  if (stop) stopLoop(h, stop);
  else nextPhase(h, reviewPrompt(findings));
}

function howItFailed(result: CheckResult): unknown {
  return result.tests.length > 0
    ? failuresOf(result)
    : withoutTimesAndIds(`${result.exitCode} ${result.output}`);
}

/** Snapshots never change, so going back is only a matter of pointing at the old one. */
function rollBack(h: Draft): void {
  const { safe, changesBefore } = windowOf(h);
  const changes = reversed(editsIn(h));
  h.session.snapshot = safe;
  h.work.changes = changesBefore;
  emit(h, 'harness', { type: 'rolled_back', changes });
}
